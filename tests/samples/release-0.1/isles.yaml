territories:
  Northmark: {value: 6, capital of: ussr, borders: [St. Bride's Moor, Sound 1], also: [North]}
  St. Bride's Moor: {value: 2, owner: ussr, borders: [Südheim, Fen]}
  Südheim: {value: 6, capital of: germany, borders: [Fen, Sound 2]}
  Fen: {}
sea zones:
  Sound 1: {borders: [Sound 2]}
  Sound 2: {also: [The Bight]}
canals:
  The Cut: {joins: [Sound 1, Sound 2], gates: [Northmark]}
regions:
  impassable: [Fen]
setups:
  usual:
    cash: {ussr: 12, germany: 10}
    units:
      ussr:
        Northmark: {infantry: 3, tank: 2, factory: 1}
        Sound 1: {barge: 1}
      germany:
        Südheim: {infantry: 2, factory: 1}
  late:
    cash: {ussr: 9, germany: 14}
    conquests: {germany: [St. Bride's Moor]}
    units:
      ussr:
        Northmark: {infantry: 3, tank: 2, factory: 1}
        Sound 1: {barge: 1}
      germany:
        St. Bride's Moor: {infantry: 1}
        Südheim: {infantry: 2, factory: 1}
