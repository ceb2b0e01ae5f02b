/** Sets fields that are read-only in plain JavaScript too, where writing one would otherwise change nothing on the map. */
export function setFields(target: object, fields: object): void {
  for (const [name, value] of Object.entries<unknown>({ ...fields })) {
    Object.defineProperty(target, name, { value, enumerable: true, configurable: true, writable: false });
  }
}
