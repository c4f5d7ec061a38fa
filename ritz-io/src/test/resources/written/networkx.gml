graph [
  node [
    id 0
    label "007"
  ]
  node [
    id 1
    label "7"
  ]
  node [
    id 2
    label "Zo&#235;, Jr."
  ]
  node [
    id 3
    label "&#26481;&#20140;"
  ]
  edge [
    source 0
    target 1
    weight 1.5
    date "2024-03-04"
  ]
  edge [
    source 1
    target 2
    weight 2.0
    date "2024-03-25"
  ]
  edge [
    source 2
    target 3
    weight 0.1
    date "2023-12-31"
  ]
]
