format: 1
title: Extras
summary: One of each screen that the tests need.
minutes: 5
languages: [en]
screens:
  - story: look
    cast: [li-si]
    board: {nodes: {room-1: {}, room-2: {}}, pods: {web: {replicas: 3}}}
  - exercise: must
  - exercise: close
  - exercise: guess
  - exercise: stages
  - exercise: tick
  - converter: convert
    files:
      docker-compose.yml: |
        services:
          web:
            image: nginx
            depends_on: [db]
            deploy: {replicas: 2}
