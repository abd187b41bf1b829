"""The intermediate representation: frozen, typed nodes from which every output is made."""
