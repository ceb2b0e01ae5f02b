// The files that the user has dropped or chosen.

/** By their paths. */
export type Files = Map<string, File>;

async function gather(entry: FileSystemEntry, files: Files): Promise<void> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    files.set(entry.fullPath.slice(1), file);
  } else if (!entry.name.startsWith('.') && entry.name !== 'node_modules') {
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    let batch: FileSystemEntry[];
    do {
      batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
      await Promise.all(batch.map((inner) => gather(inner, files)));
    } while (batch.length > 0);
  }
}

export async function droppedFiles(transfer: DataTransfer): Promise<Files> {
  const files: Files = new Map();
  const entries = Array.from(transfer.items, (item) => item.webkitGetAsEntry());
  await Promise.all(entries.flatMap((entry) => (entry ? gather(entry, files) : [])));
  return files;
}

export function chosenFiles(list: FileList): Files {
  return new Map(Array.from(list, (file) => [file.webkitRelativePath || file.name, file]));
}

/** JSON may be a map, a tileset or anything else, and only a map has both an orientation and layers. */
async function isMap(path: string, file: File): Promise<boolean> {
  const json = /\.json$/i.test(path) ? await file.text() : '';
  return (json.includes('"orientation"') && json.includes('"layers"')) || /\.(tmx|tmj|ldtk|world)$/i.test(path);
}

export async function mapsAmong(files: Files): Promise<string[]> {
  const paths = await Promise.all(Array.from(files, async ([path, file]) => ((await isMap(path, file)) ? [path] : [])));
  return paths.flat().sort(new Intl.Collator(undefined, { numeric: true }).compare);
}

/** A map made on Windows or macOS may spell a file's name in another letter case, or compose its accents otherwise. */
export function readerOf(files: Files): (path: string) => File | undefined {
  const fold = (path: string): string => path.normalize().toLowerCase();
  const folded = new Map(Array.from(files, ([path, file]) => [fold(path), file]));
  return (path) => files.get(path) ?? folded.get(fold(path));
}
