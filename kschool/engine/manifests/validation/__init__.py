"""The API server's checks, with its messages and field paths. Each kind declares the ones that apply to it."""
