# Godot 3's side of entities.py: the same jobs, by the same names. It writes its frames' times to a file.
extends SceneTree

var given
var nodes = []
var spawned = 0
var frames = 0
var times = []
var cpu_at_start = 0
var shape
var clip = Animation.new()
var now = 0.0


func _initialize():
	var file = File.new()
	file.open("res://job.json", File.READ)
	given = parse_json(file.get_as_text())
	OS.vsync_enabled = false
	VisualServer.set_default_clear_color(Color(0.41, 0.41, 0.41))
	var camera = Camera.new()
	camera.fov = 45
	camera.far = 4000
	camera.translation.z = given.distance
	root.add_child(camera)
	shape = CubeMesh.new()
	shape.size = Vector3.ONE * given.width
	shape.material = SpatialMaterial.new()
	shape.material.flags_unshaded = given.job == "cubes"
	if given.job != "cubes":
		root.add_child(DirectionalLight.new())
	clip.length = 2
	clip.loop = true
	clip.add_track(Animation.TYPE_VALUE)
	clip.track_set_path(0, ".:translation")
	for key in [[0, 0], [1, 1], [2, 0]]:
		clip.track_insert_key(0, key[0], Vector3(0, key[1], 0), -2)
	for _each in range(given.count):
		spawn()


func spawn():
	var home = given.homes[spawned % int(given.count)]
	var node
	spawned += 1
	if given.job in ["keyframes", "keyed_meshes"]:
		var player = AnimationPlayer.new()
		player.add_animation("bob", clip)
		player.autoplay = "bob"
		player.playback_speed = 1 + home[2] / 100
		node = Spatial.new() if given.job == "keyframes" else MeshInstance.new()
		node.set("mesh", shape)
		node.add_child(player)
	elif given.job == "rays":
		var box = CollisionShape.new()
		box.shape = BoxShape.new()
		box.shape.extents = Vector3.ONE * given.width / 2
		node = StaticBody.new()
		node.add_child(box)
	else:
		node = MeshInstance.new()
		node.mesh = shape
		if given.job == "colours":
			node.material_override = SpatialMaterial.new()
	node.translation = Vector3(home[0], home[1], 0)
	root.add_child(node)
	nodes.append(node)


func churn(dt):
	for _each in range(given.count / 100):
		nodes.pop_front().free()
		spawn()
	var step = Vector3(0, 0.1 * dt, 0)
	for node in nodes:
		node.translation += step


func keyframes(_dt):
	pass


func keyed_meshes(_dt):
	pass


func colours(_dt):
	var red = fmod(now, 1)
	for node in nodes:
		node.material_override.albedo_color = Color(red, 0.5, 0.5)


func cubes(_dt):
	var index = 0
	for home in given.homes:
		nodes[index].translation = Vector3(home[0], home[1] + sin(now + home[2]), 0)
		index += 1


func rays(_dt):
	var space = root.world.direct_space_state
	var hits = []
	for home in given.homes:
		hits.append(space.intersect_ray(Vector3(home[0], home[1], 5), Vector3(home[0] + sin(home[2]), home[1], -5)))


func cpu_seconds():
	var file = File.new()
	file.open("/proc/thread-self/schedstat", File.READ)
	return float(file.get_line().split(" ")[0]) / 1e9


func _idle(dt):
	frames += 1
	if frames == given.warm_up:
		cpu_at_start = cpu_seconds()
	if frames >= given.warm_up:
		times.append(OS.get_ticks_usec() / 1e6)
	if frames == given.warm_up + given.frames:
		var file = File.new()
		file.open("res://times.json", File.WRITE)
		file.store_string(to_json([times, cpu_seconds() - cpu_at_start]))
		file.close()
		OS.kill(OS.get_process_id())  # with the rasteriser off, Godot hangs as it quits
	now += dt
	call(given.job, dt)
	return false
