format: 1
prompt: '@QUESTION@'
controls:
  rule: {switch: on, label: '@QUESTION@'}
nodes:
  room-1: {annotations: {note: '@QUESTION@'}}
pod: ann
spec: |
  # @QUESTION@
  nodeSelector: {disk: ssd}  # if rule
captions:
  - say: '@QUESTION@'
