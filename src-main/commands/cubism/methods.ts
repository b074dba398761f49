// Every method of Cubism Editor that is a tool.

export interface Method {
  method: string;
  /** Without `cubism_`. Default: the method's name in snake case. */
  tool?: string;
  /** `reads` and `sets` need Allow. The others need Edit, and run in a transaction. */
  kind: 'reads' | 'sets' | 'selects' | 'edits' | 'deletes';
  fields: string;
  description: string;
}

const FORM = 'Id Parameters? IsExactMatch? NewId? Name? ParentId?';
const TINT = 'Opacity? MultiplyColor? ScreenColor?';
const DRAW = 'ClippingIds? IsReverseMask? DrawOrder? ColorBlend? AlphaBlend?';
const LABEL = 'LabelColorType? LabelCustomColor?';
const DEFORMER = 'Name? Id? ParentId? TargetObjectIds? Mode?';
const DIVISIONS = 'WarpDivH? WarpDivV? BezierDivH? BezierDivV?';

type Row = [method: string, fields: string, description: string, tool?: string];

const ROWS: Record<Method['kind'], Row[]> = {
  reads: [
    [
      'GetCurrentModelUID',
      '',
      'Gives the id of the model in front, which most other tools take.',
      'get_model_uid',
    ],
    ['GetCurrentDocumentUID', '', 'Gives the id of the document in front.', 'get_document_uid'],
    ['GetCurrentEditMode', '', 'Gives the edit mode. Edits need Modeling.'],
    ['GetDocuments', '', 'Lists the open modeling, physics and animation documents.'],
    ['GetDocument', 'DocumentUID', 'Describes one document.'],
    ['GetParameterValues', 'ModelUID Ids?', 'Gives the present values of all parameters, or of some.'],
    [
      'GetParameters',
      'ModelUID? DocumentUID?',
      'Lists the parameters of a model or a document, with their ranges.',
    ],
    ['GetParameterGroups', 'ModelUID? DocumentUID?', 'Lists the parameter groups of a model or a document.'],
    ['GetParameterStructure', 'ModelUID', 'Gives the tree of parameters and their groups.'],
    ['GetPartStructure', 'ModelUID', 'Gives the tree of parts and what is in them.'],
    ['GetDeformerStructure', 'ModelUID', 'Gives the tree of deformers.'],
    ['GetObject', 'ModelUID Id Parameters?', 'Describes a part, art mesh, deformer or glue.'],
    ['GetSelectedObjects', 'ModelUID', 'Lists the selected objects.', 'get_selected'],
    ['GetParameterKeys', 'ModelUID ObjectId', "Lists an object's keys, by parameter."],
    ['GetObjectsByParameterKeys', 'ModelUID ParameterId KeyValue', 'Lists the objects that have a key.'],
  ],
  sets: [
    [
      'SetParameterValues',
      'ModelUID Parameters',
      'Poses the model for about half a second, after which the values expire. cubism_hold_pose keeps them.',
    ],
    ['ClearParameterValues', 'ModelUID', 'Ends a pose that was set or held.'],
    ['SendCubismLog', 'Message Type? Display?', "Writes a line in the Editor's log.", 'send_log'],
  ],
  selects: [
    ['AddSelectedObjects', 'Ids?', 'Adds objects to the selection.'],
    ['ClearSelectedObjects', '', 'Deselects all objects.'],
  ],
  edits: [
    ['AddParameter', 'Name? Id? GroupId? Min? Default? Max? IsBlendShape?', 'Adds a parameter.'],
    ['EditParameter', 'Id NewId? Name? Min? Default? Max? IsRepeat?', 'Changes a parameter.'],
    ['AddParameterGroup', 'Name? Id?', 'Adds a parameter group.'],
    ['EditParameterGroup', `Id NewId? Name? ${LABEL}`, 'Changes a parameter group.'],
    ['MoveParameter', 'Id GroupId InsertIndex?', 'Moves a parameter into a group.'],
    ['MoveParameterGroup', 'Id InsertIndex', 'Reorders a parameter group.'],
    ['AddParameterKey', 'ObjectId ParameterId KeyValue', 'Gives an object a key on a parameter.'],
    [
      'MoveParameterKey',
      'FromValue ToValue ObjectId? ParameterId? Strict? ForceOverwrite?',
      'Moves keys to another value.',
    ],
    [
      'AddPart',
      'Name? Id? DrawOrder? Ids? IsNested?',
      'Adds a part. It takes no parent: move it afterwards.',
    ],
    ['EditPart', `${FORM} IsGrouped? IsGuidImage? IsOffscreen? ${DRAW} ${TINT} ${LABEL}`, 'Changes a part.'],
    [
      'EditArtMesh',
      `${FORM} ParentDeformerId? ${DRAW} ${TINT} IsCulling? ${LABEL}`,
      "Changes an art mesh's settings, but not its vertices.",
      'edit_artmesh',
    ],
    ['EditGlue', `${FORM} Intensity? ${LABEL}`, 'Changes a glue.'],
    [
      'AddWarpDeformer',
      `${DEFORMER} ${DIVISIONS} ConsiderChildKeyforms? SnapCenter?`,
      'Adds a warp deformer.',
    ],
    ['AddRotationDeformer', DEFORMER, 'Adds a rotation deformer.'],
    [
      'EditWarpDeformer',
      `${FORM} ParentDeformerId? ${TINT} ${LABEL} ${DIVISIONS}`,
      "Changes a warp deformer's settings, but not its points.",
    ],
    [
      'EditRotationDeformer',
      `${FORM} ParentDeformerId? Angle? BaseAngle? Scale? ${TINT} ${LABEL}`,
      'Changes a rotation deformer.',
    ],
    ['MoveObjectOnPartsPalette', 'Id ParentId? InsertId? InsertIndex?', 'Moves an object among the parts.'],
  ],
  deletes: [
    ['DeleteParameter', 'Id', 'Deletes a parameter.'],
    ['DeleteParameterGroup', 'Id', 'Deletes a parameter group.'],
    [
      'DeleteParameterKey',
      'ObjectId? ParameterId? KeyValue? Strict?',
      'Deletes keys. Name an object, a parameter or both; what is left out matches everything.',
    ],
    ['DeleteObject', 'Id', 'Deletes a part, art mesh, deformer or glue.'],
  ],
};

export const METHODS: Method[] = Object.entries(ROWS).flatMap(([kind, rows]) =>
  rows.map(([method, fields, description, tool]) => ({
    kind: kind as Method['kind'],
    method,
    fields,
    description,
    tool,
  })),
);

export function isTransacted({ kind }: Method): boolean {
  return kind !== 'reads' && kind !== 'sets';
}

/** What no one field shows. Null when all is well. */
export function problemWith({ method }: Method, data: Record<string, unknown>): string | null {
  const range = [data.Min, data.Default, data.Max].filter((value) => typeof value === 'number');
  if (range.some((value, index) => value < range[index - 1]))
    return 'Min, Default and Max must be in that order.';
  if (data.Mode === 'AsChild' && (data.TargetObjectIds as unknown[] | undefined)?.length !== 1)
    return 'AsChild needs exactly one target.';
  if (method === 'DeleteParameterKey' && !(data.ObjectId ?? data.ParameterId))
    return 'That would delete keys all over the model. Name an object or a parameter.';
  if (/^GetParameter(s|Groups)$/.test(method) && !(data.ModelUID ?? data.DocumentUID))
    return 'Name a model or a document.';
  return null;
}
