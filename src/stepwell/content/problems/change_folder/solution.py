def change_folder(current, path):
    full_path = path if path.startswith("/") else current + "/" + path
    folders = []
    for part in full_path.split("/"):
        if part == "..":
            if folders:
                folders.pop()
        elif part not in ("", "."):
            folders.append(part)
    return "/" + "/".join(folders)
