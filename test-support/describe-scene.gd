# Loads the exported walker in Godot 3, plays one round of it, and prints what the engine has made of it.
extends SceneTree

const FOLDER = "res://my art/"

var pages = []
var events = []
var sprite


# A server build has no importer, so the pages are put where the resource will look for them.
func _init():
	var file = "walker.png"
	while File.new().file_exists(FOLDER + file):
		var image = Image.new()
		image.load(FOLDER + file)
		var page = ImageTexture.new()
		page.create_from_image(image)
		page.take_over_path(FOLDER + file)
		pages.append(page)
		file = "walker-%d.png" % (pages.size() + 1)
	sprite = load(FOLDER + "walker.tscn").instance()
	sprite.connect("frame_event", self, "_on_event")
	root.add_child(sprite)


func _on_event(name, payload):
	events.append([name, payload])


func _idle(_delta):
	if events.empty():
		return false
	var animations = {}
	for name in sprite.frames.get_animation_names():
		var frames = []
		for index in sprite.frames.get_frame_count(name):
			var texture = sprite.frames.get_frame(name, index)
			frames.append({"page": texture.atlas.resource_path, "region": _rect(texture.region), "margin": _rect(texture.margin)})
		animations[name] = {"loop": sprite.frames.get_animation_loop(name), "speed": sprite.frames.get_animation_speed(name), "frames": frames}
	var offset = {"x": sprite.offset.x, "y": sprite.offset.y}
	print(to_json({"offset": offset, "playing": sprite.animation, "flags": pages[0].flags, "animations": animations, "events": events}))
	return true


func _rect(rect):
	return {"x": rect.position.x, "y": rect.position.y, "width": rect.size.x, "height": rect.size.y}
