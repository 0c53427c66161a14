"true": 예
"false": 아니요
risk.low: 낮음
risk.high: 높음
risk.critical: 치명적
order.incomputable: "{order}: 계산이 범위를 넘거나 0으로 나누게 되어 위반으로 쳐요"
order.unexplained: "{order}을(를) 어기게 돼요"
