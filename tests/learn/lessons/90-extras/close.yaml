format: 1
type: kubectl
title: Close
text: Close room-2 as well.
nodes: {room-1: {}, room-2: {}, room-3: {}}
setup: [kubectl cordon room-1]
may: [cordon]
goals: [{say: It is closed., node: room-2, cordoned: true}]
solution: [kubectl cordon room-2 --dry-run=none, wait: 75]
why: SECRET-WHY
