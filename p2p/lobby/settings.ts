import * as v from 'valibot';
import { INITIATIVE_TIERS, MAP_SIZES, MAP_STYLES, RULESET_NAMES } from '#core/rules/ruleset.ts';
import { PACE_NAMES } from '../log/pace.ts';

export const settingsSchema = v.strictObject({
  /** `null` lets the size follow the number of seats. */
  size: v.nullable(v.picklist(MAP_SIZES)),
  rules: v.picklist(RULESET_NAMES),
  style: v.picklist(MAP_STYLES),
  tier: v.picklist(INITIATIVE_TIERS),
  pace: v.picklist(PACE_NAMES),
  /** Every person on one team and every bot on another, whoever joins later. */
  together: v.boolean(),
});
export type Settings = v.InferOutput<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  size: null,
  rules: 'standard',
  style: 'continents',
  tier: 'type',
  pace: 'standard',
  together: false,
};
