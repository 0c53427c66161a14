no_row: "{argument}에는 `표`의 첫 칸에 나오는 이름을 적어야 해요. \"{key}\"은(는) 안 돼요"
inserted: "{table}: {count}행 추가"
updated: "{table}: {count}행 변경"
deleted: "{table}: {count}행 삭제"
