"""These controllers make, bind, protect and reclaim claims and volumes."""
