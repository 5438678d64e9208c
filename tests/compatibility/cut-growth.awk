# Prints the second of two ABIs without what has been added at the end of a struct that begins with
# its size. abidiff's own way to allow that also hides other changes to the struct.
# Usage: awk -f cut-growth.awk RELEASE.xml TODAY.xml
BEGIN { FS = "'" }

/<class-decl name='ferry_([a-z]*_extension|backend_table|device_info|globals|kernel|launch|module|operation|variable|work)' size-in-bits=/ {
  if (NR == FNR) bits[$2] = $4
  else if ($2 in bits && $4 + 0 > bits[$2]) {
    end = bits[$2]
    sub(/size-in-bits='[0-9]*'/, "size-in-bits='" end "'")
  }
}
NR == FNR { next }
end && /<data-member / && $4 + 0 >= end { is_added = 1 }
/<\/class-decl>/ { end = is_added = 0 }
!is_added
