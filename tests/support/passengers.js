/** A table with an id, categories, a boolean, a date, empty cells and one row without a label. */
export function passengers(count) {
  return Array.from({ length: count }, (_, i) => {
    const female = (i * i + (i >> 2)) % 5 < 2;
    return {
      id: 1001 + i,
      sex: female ? "female" : "male",
      age: i % 11 === 5 ? null : 18 + ((i * 37) % 53) + (i % 2) / 2,
      alone: i % 3 === 0,
      port: ["Cork", "Le Havre", "Bergen"][((i * i) % 7) % 3],
      booked: new Date(Date.UTC(2024, 0, 1 + ((i * 13) % 200))),
      fare: 10 + 5 * ((i * 3) % 4),
      fate: i === 17 ? null : female ? "saved" : "lost",
    };
  });
}

export function asCSV(items) {
  const names = [...new Set(items.flatMap(Object.keys))];
  return [names, ...items.map((item) => names.map((name) => item[name]?.toISOString?.() ?? item[name]))].join("\n");
}
