# Draws the rows of the benchmarks' tables that have a target, as SVG: a bar for each ratio.
BEGIN { FS = " *[|] *"; left = 250; unit = 220; longest = 2; y = 44 }

function text(x, attributes, words) {
  gsub(/&/, "\\&amp;", words)
  gsub(/</, "\\&lt;", words)
  body = body sprintf("<text x='%d' y='%d'%s>%s</text>\n", x, y, attributes, words)
}

function place(ratio) { return left + unit * (ratio < longest ? ratio : longest) }

/^Median times/ { y += 10; text(8, " font-weight='bold'", previous); y += 18 }
{ previous = $0 }

$5 != "" && ($7 == "yes" || $7 == "NO") {
  text(left - 6, " text-anchor='end'", $2)
  body = body sprintf("<rect x='%d' y='%d' width='%d' height='11' fill='%s'/>\n", left, y - 10,
                      place($5) - left, $7 == "yes" ? "#3b82b8" : "#e08a2e")
  body = body sprintf("<path d='M%d %dv15' stroke='black'/>\n", place($6), y - 12)
  text(place(longest) + 8, "", $5)
  y += 16
}

END {
  height = y
  y = 18
  text(8, " font-weight='bold'", "The best peer's time over Ferry's: longer is faster")
  y = 34
  text(8, "", "A tick marks the target, and orange a miss. The dashed line is 1. Bars end at " longest ".")
  printf "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d'", place(longest) + 60, height
  printf " font-family='sans-serif' font-size='12'>\n<rect width='100%%' height='100%%' fill='white'/>\n"
  printf "<path d='M%d 60V%d' stroke='gray' stroke-dasharray='3'/>\n%s</svg>\n", place(1), height, body
}
