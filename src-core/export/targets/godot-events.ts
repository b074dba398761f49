const DIALECTS = {
  3: { node: 'AnimatedSprite', frames: 'frames', connect: 'connect("frame_changed", self, "_announce")' },
  4: { node: 'AnimatedSprite2D', frames: 'sprite_frames', connect: 'frame_changed.connect(_announce)' },
};

/** The scene's script, which turns the metadata into a signal. It is fixed text: nothing of the user's is in it. */
export function eventScript(version: keyof typeof DIALECTS): string {
  const { node, frames, connect } = DIALECTS[version];
  return `extends ${node}

signal frame_event(event_name, payload)

var _announced = []


func _ready():
\t${connect}


# An animation that starts on the frame number that was showing sends no frame_changed.
func _process(_delta):
\t_announce()


func _announce():
\tvar now = [String(animation), frame]
\tif now == _announced:
\t\treturn
\t_announced = now
\tfor event in ${frames}.get_meta("events").get(now[0], []):
\t\tif event["frame"] == now[1]:
\t\t\temit_signal("frame_event", event["name"], event["payload"])
`;
}
