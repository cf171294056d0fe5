/** Reorders the first `size` items so that the `count` with the highest scores come first (quickselect). */
export function selectBest(items: Int32Array, size: number, count: number, scores: Float64Array): void {
  let low = 0;
  let high = size - 1;
  while (low < count && count <= high) {
    const pivot = scores[items[(low + high) >> 1]];
    let left = low;
    let right = high;
    while (left <= right) {
      while (scores[items[left]] > pivot) left++;
      while (scores[items[right]] < pivot) right--;
      if (left > right) break;
      const item = items[left];
      items[left++] = items[right];
      items[right--] = item;
    }
    if (count <= right) high = right;
    else low = left;
  }
}
