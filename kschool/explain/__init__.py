"""Turns the engine's facts into translated sentences, as typed values that pages, the API and the terminal show."""
