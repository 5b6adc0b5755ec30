/** Why a record can be refused, in words that finish a sentence. */
export const RECORD_FAULTS = {
  wrongTurn: 'it is out of sequence',
  otherHistory: 'it follows another history of this game',
  badSeatChange: 'it gives a seat away without leave',
  badCloserSignature: 'its closer’s signature does not match this game’s history',
  badSeatSignature: 'someone’s orders are not as they signed them',
  brokenSeal: 'the closer’s orders are not the ones that they sealed, or someone’s are forged',
  notAgreed: 'it changes the game without the players’ leave',
  recovery: 'another device has taken over every seat',
  illegalOrder: 'it holds an illegal order',
  activationHashDiffers: 'the units act in a different order here',
  turnHashDiffers: 'it gives a different result here',
};

export type RecordFault = keyof typeof RECORD_FAULTS;
