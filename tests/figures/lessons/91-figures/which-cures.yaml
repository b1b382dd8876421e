format: 1
type: choice
title: Which cures it?
text: Which command lets `ann` run?
nodes:
  a: {cordoned: true}
pods:
  ann: {}
proof:
  - {say: Opening the node, after: kubectl uncordon a, runs: ann}
  - {say: Labelling the node, after: kubectl label node a open=yes, pending: ann}
options:
  - right: Uncordon
  - {wrong: Label, why: A label opens nothing.}
why: The node was closed.
