import { Draw, draw } from '../dice.ts';

const STEMS = `Alder Amber Ash Barrow Birch Black Bram Bright Cinder Cold Crow Dun Elder Elm Ember
  Fair Fallow Fern Flint Fox Gale Glen Gold Grey Hart Hazel Heron High Holly Iron Kestrel Lark Linden
  Long Marl Mill Moss Nether Oak Otter Pike Raven Red Rook Rush Salt Sedge Silver Slate Stone Swan
  Tarn Thorn Wester Whit Willow Winter Wolf Wren Yarrow`.split(/\s+/);

const ENDINGS = `bury by cliff combe cross dale fell field ford gate ham haven holm hurst keep ley
  march mere moor stead stow ton vale wall watch well wick worth`.split(/\s+/);

/** Names for a map's cities. No two begin alike until every stem has been used. */
export function cityNames(seed: number, count: number): string[] {
  const stems = STEMS.map((stem, index) => ({ stem, lot: draw(seed, Draw.Names, index) }));
  stems.sort((a, b) => a.lot - b.lot);
  return Array.from({ length: count }, (_, index) => {
    const { stem, lot } = stems[index % stems.length];
    return stem + ENDINGS[(lot + Math.floor(index / stems.length)) % ENDINGS.length];
  });
}
