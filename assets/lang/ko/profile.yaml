no_home_for_saves: 저장 파일을 둘 홈 폴더가 없어요 ({cause}). 홈 폴더를 지정하거나 XDG_DATA_HOME에 폴더의 전체 경로를 지정하세요
no_home_for_settings: 설정을 둘 홈 폴더가 없어요 ({cause}). 홈 폴더를 지정하거나 XDG_CONFIG_HOME에 폴더의 전체 경로를 지정하세요
unreadable: "설정을 읽을 수 없어요: {cause}"
malformed: "{path} 파일을 읽을 수 없어요: {cause}. 파일을 고치거나 지우세요"
unwritable: "설정을 저장할 수 없어요: {cause}. 그 폴더에 쓰기 권한을 주거나 XDG_CONFIG_HOME에 다른 폴더를 지정하세요"
