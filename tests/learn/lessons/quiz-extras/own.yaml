format: 1
type: multiple
title: Own
text: Which are filters?
options:
  - right: NodePorts
  - right: NodeName
  - {wrong: ImageLocality, why: SECRET-WRONG}
why: SECRET-WHY
