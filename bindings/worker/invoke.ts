/** Calls a method by the name that a message gave. */
export function invoke(target: object, name: string, args: unknown[]): unknown {
  return Reflect.apply(Reflect.get(target, name) as () => unknown, target, args);
}
