"""Small packs, as people zip them."""

import zipfile

PARK = "extends: parks/base.yaml\noverrides: {Park: {Park: {name: Tiny Yard}}}\n"
SOCK = "lucky-sock: {name: Sock, blurb: +3 Mult., rarity: common, price: 4, triggers: [{mult: 3}]}\n"
ADDITIONS = """\
parks:
  farmyard:
    rolls: [{ball: super-fast, chance: 100%, with: {speed: 1.3}}]
shop:
  bean-dip: {name: Bean Dip, blurb: Sticky., price: 30, color: "#553311", stats: {contact: 0.2}}
"""


def zipped(file, files, method=zipfile.ZIP_DEFLATED):
    file.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file


def written(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder
