"""A deterministic model of a Kubernetes 1.34 cluster: no Django, clock, randomness or teaching prose."""
