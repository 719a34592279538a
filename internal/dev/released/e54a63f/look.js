// Reads a Sight off the page. It uses documented hooks only, apart from aria-current for the selection.
({
  Becomes: location.hash,
  Boards: boards(),
  Numbers: numbers().map((number) => number || 0),
  Selected: $("[data-queens][aria-current]")?.dataset.queens ?? "",
  Total: total() ?? "",
  Source: $("[data-source]")?.dataset.source ?? "",
  Alert: alert(),
  Names: ["Board size", "First page", "Previous page", "Next page", "Last page"].filter((name) => named(name)?.disabled === false),
})
