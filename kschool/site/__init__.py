"""What every page stands on: translations, error pages, safe handling of heavy work, upkeep."""
