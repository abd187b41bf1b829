// Paper cannot be unfolded, so all but a rule's source is opened for printing.
addEventListener("beforeprint", () => {
  const folded = document.querySelectorAll("article details:not([open], .source-text)")
  folded.forEach(it => it.open = true)
  addEventListener("afterprint", () => folded.forEach(it => it.open = false), { once: true })
})
