import io
import zipfile


def zip_of(files, method=zipfile.ZIP_DEFLATED):
    """`files` are by name, or by ZipInfo."""
    whole = io.BytesIO()
    with zipfile.ZipFile(whole, "w", method) as zipped:
        for name, content in files.items():
            zipped.writestr(name, content)
    return whole.getvalue()


def unzipped(content):
    with zipfile.ZipFile(io.BytesIO(content)) as zipped:
        return {it.filename: zipped.read(it) for it in zipped.infolist() if not it.is_dir()}
