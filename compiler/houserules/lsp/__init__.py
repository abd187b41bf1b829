"""The language server. Only `server` speaks the protocol; the rest answers its questions."""
