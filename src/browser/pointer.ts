export function usesTouch(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}
