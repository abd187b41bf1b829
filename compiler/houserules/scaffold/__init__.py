"""A new folder of rules: a starter set for an edition, or a group's mix of other people's rules."""
