"""Compose files, with the scheduling labels of Rancher 1.6 (Cattle), to Kubernetes manifests."""

from kschool.rancher.conversion import COMPOSE_FILE, RANCHER_FILE, Conversion, convert

__all__ = ["COMPOSE_FILE", "RANCHER_FILE", "Conversion", "convert"]
