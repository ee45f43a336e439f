function flatten(folder, sizes = []) {
  for (const item of folder) {
    if (Array.isArray(item)) flatten(item, sizes);
    else sizes.push(item);
  }
  return sizes;
}
