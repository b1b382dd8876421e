"""The rule builder: a form that shows the placement rules of a manifest, and edits them in its YAML."""
