title: 표
does: 행을 훑어보고 검색하기
changes: "{table}의 변경 사항"
place: "{at}/{total}행"
none: 행이 없어요.
no_match: 맞는 행이 없어요.
above: "↑ {count}행"
below: "↓ {count}행 더"
blank: "(빈칸)"
cell: "{column}: {value}"
row: "{table}: {key}"
row.added: "{table}: {key}, 호출로 추가됨"
row.changed: "{table}: {key}, 호출로 변경됨"
row.deleted: "{table}: {key}, 호출로 삭제됨"
