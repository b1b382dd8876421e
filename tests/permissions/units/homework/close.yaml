format: 1
type: kubectl
title: Close
text: '@QUESTION@'
nodes: {room-1: {}, room-2: {}}
may: [cordon]
goals: [{say: It is closed., node: room-2, cordoned: true}]
solution: ['kubectl cordon room-2  # @ANSWER@']
why: '@ANSWER@'
