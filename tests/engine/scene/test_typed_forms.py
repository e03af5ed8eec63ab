import pytest

from engine.visuals import Emitter, Mesh, Sign

CLEAN = """\
entities:
  Café:
    Sign: {text: Señor Niño}
    Mesh: {shape: sphere, size: [100, 100, 100], opacity: 0.25, color: "#ffcc00", faceted: true}
"""


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "\ufeff" + CLEAN,
        f"---\n{CLEAN}...\n",
        CLEAN.replace("é", "e\u0301").replace("ñ", "n\u0303"),
        CLEAN.replace("[100, 100, 100]", "1e2"),
        CLEAN.replace("[100, 100, 100]", "[0.1 km, 10000cm, '100 m']"),
        CLEAN.replace("0.25", "1/4"),
        CLEAN.replace("0.25", "25 %"),
        CLEAN.replace("sphere", "Sphere"),
        CLEAN.replace("#ffcc00", "#FC0"),
        CLEAN.replace("true", "Yes"),
        "params: {look: &look {shape: sphere, opacity: 1}}\n" + CLEAN.replace("shape: sphere", "<<: *look"),
    ],
)
def test_a_file_as_people_type_it_gives_the_clean_scene(load, typed):
    scene = load(typed.encode())
    assert scene.component("Café", Sign).text == "Señor Niño"
    assert scene.component("Café", Mesh) == Mesh(
        shape="sphere", size=(100, 100, 100), opacity=0.25, color=(1, 0.8, 0), faceted=True
    )


def test_units_convert_and_ids_ignore_their_spelling(load, vocabulary):
    scene = load("{Emitter: {size: 330 ft, speed: 88 mph, life: 200 ms}, Basket: {fruit: Star Fruit}}")
    emitter = scene.component("", Emitter)
    assert (emitter.size, emitter.speed, emitter.life) == pytest.approx((100.584, 39.33952, 0.2))
    assert scene.component("", vocabulary.components["Basket"]).fruit == "star-fruit"


@pytest.mark.parametrize("text", ["No", "1984", "010", "1e3", "2024-01-02", "12:30", "Ready?"])
def test_text_stays_text(load, text):
    assert load(f"Sign: {{text: {text}}}").component("", Sign).text == text


@pytest.mark.parametrize(
    "table",
    [
        "angle,distance\n-45,100.5\n45,1200\n",
        "\ufeffAngle, Distance\r\n-45, 100.5\r\n,\r\n\r\n45, 1200",
        "sep=;\nangle;distance\n-45;100,5\n45;1200\n",
        "distance\tangle\n100.5\t\u221245\n1.2E+03\t45°\n",
        "Survey, May\n\nangle;distance;Notes\n-45;100,5;oak, tall\n45;1200;\n;;checked\n",
        "angle (deg),distance [cm],\n-45,10050,\n45,1200 m,\n",
    ],
)
def test_a_table_as_spreadsheets_save_it(load, vocabulary, tmp_path, table):
    (tmp_path / "stops.csv").write_bytes(table.encode())
    scene = load("Route: {stops: stops.csv}")
    stops = scene.component("", vocabulary.components["Route"]).stops
    assert [(stop.angle, stop.distance) for stop in stops] == [(-45, 100.5), (45, 1200)]
    assert tmp_path / "stops.csv" in scene.files


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ("angle,distance\n0,far\n", "2:2: row 2, distance: expected a length"),
        ("angle,distanse\n0,1\n1,1\n", "1:2: row 1: unknown field 'distanse'. Did you mean 'distance'?"),
        ("angle,distance\n0,100,5\n", "2:3: row 2: '5' has no heading above it"),
        ("-45,100\n45,100\n", "1:1: a row at the top must name the columns, from: angle, distance"),
    ],
)
def test_a_mistake_in_a_table_names_its_cell(problems, tmp_path, table, expected):
    (tmp_path / "stops.csv").write_text(table)
    [message] = problems("Route: {stops: stops.csv}")
    assert message.startswith(f"stops.csv:{expected}")
