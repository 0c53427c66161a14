form: show [표] [검색어]
help: “표” 볼 수 있는 표, 또는 검색어에 맞는 행
none: 볼 수 있는 표가 없어요.
nothing_to: "“{words}”(이)라는 표는 보이지 않아요"
no_table: "“{words}”(이)라는 표는 보이지 않아요. 볼 수 있는 표: {tables}"
table: "{table}, {count}행. 열: {columns}."
how: 표의 행은 `{table} 보기`처럼 입력해 보고, 검색하려면 `{table} 검색어 보기`처럼 쓰세요.
rows: "{table}: {count}행."
matches: "{table}: “{words}”이(가) 들어 있는 행 {count}개."
more: "{count}행이 더 있어요. 검색어로 좁혀 보세요: `{table} 검색어 보기`."
cell: "{column} {value}"
cell.changed: "{column} {before}에서 {after}(으)로"
empty: 빈칸
summary: "{table}: {counts}"
summary.inserted: "{count}행 추가"
summary.updated: "{count}행 변경"
summary.deleted: "{count}행 삭제"
summary.notable: 그중 {label} {count}행
if_signed: 서명하면 {summary}.
notable: "{key} ({labels})"
insert: "{table}에 {key} 추가: {cells}."
delete: "{table}에서 {key} 삭제: {cells}."
update: "{table}의 {key} 변경: {changes}. 그대로인 것: {cells}."
update.whole: "{table}의 {key} 변경: {changes}."
more_changes: "{table}에 {count}행이 더 있어요. `변경 보기`나 `변경 검색어 보기`를 입력하세요."
no_changes: 이 호출은 볼 수 있는 행을 하나도 바꾸지 않아요.
choice.table: "{table} 보기"
choice.changes: 바뀔 행 보기
words.changes: 변경, 변경점
