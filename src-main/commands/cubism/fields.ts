// The fields of Cubism Editor's requests, by their names on the wire.
import { z } from 'zod';

const MOST_LISTED = 10_000;

const id = z.string().min(1).max(1024);
const ids = z.array(id).min(1, 'must not be empty; leave it out instead').max(MOST_LISTED);
const real = z.number();
const yesNo = z.boolean();
const colour = z
  .string()
  .regex(/^#[\da-f]{6}$/i, 'must be #RRGGBB')
  .describe('#RRGGBB.');
const whole = (min: number, max: number): z.ZodNumber => z.number().int().min(min).max(max);
const share = z.number().min(0).max(100);

/** In any letter case, as the Editor takes them. */
function oneOf(words: string): z.ZodType {
  const values = words.split(/\s+/);
  const spelt = (given: unknown): unknown =>
    values.find((value) => value.toLowerCase() === String(given).toLowerCase()) ?? given;
  return z.preprocess(spelt, z.enum(values));
}

export const FIELDS: Record<string, z.ZodType> = {
  ModelUID: id.describe('From cubism_get_model_uid.'),
  DocumentUID: id,
  Id: id,
  Ids: ids,
  NewId: id,
  Name: z.string().min(1).max(1024),
  ParentId: id.describe('A part.'),
  ParentDeformerId: id,
  GroupId: id.describe("A group's Id, such as ParamGroupFace, and not its GroupUID."),
  ObjectId: id,
  ParameterId: id,
  InsertId: id,
  InsertIndex: whole(0, 1_000_000),
  Parameters: z
    .array(z.strictObject({ Id: id, Value: real }))
    .max(MOST_LISTED)
    .describe('Parameter values; in an edit, the keyform to change.'),
  IsExactMatch: yesNo,
  Min: real,
  Default: real,
  Max: real,
  IsBlendShape: yesNo,
  IsRepeat: yesNo,
  KeyValue: real,
  FromValue: real,
  ToValue: real,
  Strict: yesNo,
  ForceOverwrite: yesNo,
  IsNested: yesNo,
  IsGrouped: yesNo,
  IsGuidImage: yesNo.describe('Whether it is a guide image.'),
  IsOffscreen: yesNo,
  ClippingIds: z.array(id).max(MOST_LISTED),
  IsReverseMask: yesNo,
  IsCulling: yesNo,
  DrawOrder: whole(0, 1000),
  Opacity: share,
  Intensity: share.describe('How strongly the glue holds.'),
  MultiplyColor: colour,
  ScreenColor: colour,
  ColorBlend:
    oneOf(`normal add addglow darken multiply colorburn linearburn lighten screen colordodge overlay softlight
    hardlight linearlight hue color add_5.2 multiply_5.2`),
  AlphaBlend: oneOf('over atop out conjoint disjoint'),
  LabelColorType: oneOf('undefined custom red orange yellow green blue purple gray'),
  LabelCustomColor: colour,
  TargetObjectIds: ids,
  Mode: oneOf('AsParent AsChild'),
  WarpDivH: whole(2, 100),
  WarpDivV: whole(2, 100),
  BezierDivH: whole(1, 100),
  BezierDivV: whole(1, 100),
  ConsiderChildKeyforms: yesNo,
  SnapCenter: yesNo.describe('Only with consider_child_keyforms.'),
  Angle: real,
  BaseAngle: real,
  Scale: real,
  Message: z.string().min(1).max(5000),
  Type: oneOf('info warning'),
  Display: yesNo,
};

/** `ModelUID` is `model_uid`, and `WarpDivH` is `warp_div_h`. */
export function argumentName(field: string): string {
  return field.replaceAll(/(?<=[a-z])[A-Z]/g, '_$&').toLowerCase();
}

/** `fields` is names with spaces between them, where a question mark makes one optional. */
export function shapeOf(
  fields: string,
  nameOf = (field: string): string => field,
): Record<string, z.ZodType> {
  const entries = [...fields.matchAll(/(\w+)(\??)/g)].map(([, field, isOptional]) => [
    nameOf(field),
    isOptional ? FIELDS[field].nullish() : FIELDS[field],
  ]);
  return Object.fromEntries(entries) as Record<string, z.ZodType>;
}

/** By their names on the wire, without those that are null or left out. */
export function dataOf(
  fields: string,
  given: Record<string, unknown>,
  nameOf = (field: string): string => field,
): Record<string, unknown> {
  const entries = (fields.match(/\w+/g) ?? []).map((field) => [field, given[nameOf(field)] ?? null] as const);
  return Object.fromEntries(entries.filter(([, value]) => value !== null));
}
