from hypothesis import strategies as st


def compounds(conditions, max_leaves):
    """Conditions made of some plain ones with `not`, `and` and `or`."""
    return st.recursive(
        st.sampled_from(sorted(conditions)),
        lambda parts: st.one_of(
            parts.map("not ({})".format),
            st.lists(parts, min_size=2, max_size=3).map(lambda it: f"({' and '.join(it)})"),
            st.lists(parts, min_size=2, max_size=3).map(lambda it: f"({' or '.join(it)})"),
        ),
        max_leaves=max_leaves,
    )
