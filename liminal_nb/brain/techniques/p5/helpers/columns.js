// Columns: the numbers of a table, an array or a list, scaled from 0 to 1. They are worked out once for each value.
const scaled = new WeakMap();
function columnsOf(rows) {
  if (!scaled.has(rows)) {
    const keys = rows.columns ?? (rows[0]?.length ? [...rows[0].keys()] : [null]);
    const columns = keys.slice(0, 64).map((key) => Array.from(rows, (row) => (key === null ? row : row[key])));
    scaled.set(rows, columns.filter((column) => column.some(Number.isFinite)).map((column) => {
      const known = column.filter(Number.isFinite);
      const [low, high] = [Math.min, Math.max].map((pick) => known.reduce((a, b) => pick(a, b)));
      return column.map((value) => (!Number.isFinite(value) ? NaN : high > low ? (value - low) / (high - low) : 0.5));
    }));
  }
  return scaled.get(rows);
}
