<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko_KR">
<context>
    <name>Message</name>
    <message>
        <source>Type this in a terminal, then start Decant anew: winget install %1</source>
        <translation>터미널에 다음을 입력한 뒤 Decant를 다시 시작하세요: winget install %1</translation>
    </message>
    <message>
        <source>To install it, type: %1</source>
        <translation>설치하려면 다음을 입력하세요: %1</translation>
    </message>
    <message>
        <source>On Debian or Ubuntu: sudo apt install %1</source>
        <translation>Debian이나 Ubuntu에서는: sudo apt install %1</translation>
    </message>
    <message>
        <source>abort</source>
        <translation>비정상 종료</translation>
    </message>
    <message>
        <source>damaged heap</source>
        <translation>힙 손상</translation>
    </message>
    <message>
        <source>a DLL is missing</source>
        <translation>DLL 없음</translation>
    </message>
    <message>
        <source>stack overflow</source>
        <translation>스택 오버플로</translation>
    </message>
    <message>
        <source>division by zero</source>
        <translation>0으로 나눔</translation>
    </message>
    <message>
        <source>illegal instruction</source>
        <translation>잘못된 명령어</translation>
    </message>
    <message>
        <source>access violation</source>
        <translation>잘못된 메모리 접근</translation>
    </message>
    <message>
        <source>signal %1</source>
        <translation>시그널 %1</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>동작</translation>
    </message>
    <message>
        <source>Only programs for the judges&apos; problems can be checked, not for %1.</source>
        <translation>채점 사이트 문제의 프로그램만 검사할 수 있습니다. %1 문제는 검사할 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 is not installed.</source>
        <translation>%1 프로그램이 설치되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 파일을 읽을 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>A source file may be at most %1 bytes long.</source>
        <translation>소스 파일은 최대 %1바이트까지 가능합니다.</translation>
    </message>
    <message>
        <source>No class in %1 has a main method.</source>
        <translation>%1 안에 main 메서드가 있는 클래스가 없습니다.</translation>
    </message>
    <message>
        <source>%1 does not compile.</source>
        <translation>%1 파일이 컴파일되지 않습니다.</translation>
    </message>
    <message>
        <source>Cannot run %1: there is no such program.</source>
        <translation>%1 명령을 실행할 수 없습니다: 그런 프로그램이 없습니다.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 파일을 쓸 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>틀린 답</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>런타임 오류</translation>
    </message>
    <message>
        <source>Too slow</source>
        <translation>시간 초과</translation>
    </message>
    <message>
        <source>Too much memory</source>
        <translation>메모리 초과</translation>
    </message>
    <message>
        <source>Too much output</source>
        <translation>출력 초과</translation>
    </message>
    <message>
        <source>No fault found</source>
        <translation>오류를 찾지 못함</translation>
    </message>
    <message>
        <source>All %1 cases passed; the slowest was %2, at %3 s. That is evidence, not a proof.</source>
        <translation>입력 %1개를 모두 통과했습니다. 가장 느린 입력: %2 (%3초). 맞다는 근거일 뿐 증명은 아닙니다.</translation>
    </message>
    <message>
        <source>too much memory (over %1 MB)</source>
        <translation>메모리 초과(%1 MB 넘음)</translation>
    </message>
    <message>
        <source>crash (%1)</source>
        <translation>런타임 오류(%1)</translation>
    </message>
    <message>
        <source>crash (exit status %1)</source>
        <translation>런타임 오류(종료 코드 %1)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Cannot make a temporary folder: %1.</source>
        <translation>임시 폴더를 만들 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>Cannot run %1: %2.</source>
        <translation>%1 명령을 실행할 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>(no output)</source>
        <translation>(출력 없음)</translation>
    </message>
    <message>
        <source>This saved path is damaged: its &quot;%1&quot; is missing or wrong.</source>
        <translation>저장된 경로가 손상되었습니다: &quot;%1&quot; 항목이 없거나 잘못되었습니다.</translation>
    </message>
    <message>
        <source>This saved path is cut off before its end. Export it again.</source>
        <translation>저장된 경로가 중간에 끊겼습니다. 다시 내보내세요.</translation>
    </message>
    <message>
        <source>This saved path is damaged at line %1.</source>
        <translation>저장된 경로의 %1번째 줄이 손상되었습니다.</translation>
    </message>
    <message>
        <source>This is not a path saved by Decant.</source>
        <translation>Decant가 저장한 경로가 아닙니다.</translation>
    </message>
    <message>
        <source>This path was saved by a newer Decant, in format version %1; this one reads version %2. Update Decant to open it.</source>
        <translation>더 새로운 Decant가 저장한 경로입니다(형식 버전 %1, 읽을 수 있는 버전 %2). 열려면 Decant를 업데이트하세요.</translation>
    </message>
    <message>
        <source>This input fits both %1 and %2. Put the problem&apos;s name before it.</source>
        <translation>이 입력은 %1, %2 두 문제에 모두 맞습니다. 앞에 문제 이름을 적으세요.</translation>
    </message>
    <message>
        <source>This is neither a puzzle&apos;s input nor a path saved by Decant.</source>
        <translation>퍼즐의 입력도, Decant가 저장한 경로도 아닙니다.</translation>
    </message>
    <message>
        <source>This is too long to be one puzzle&apos;s input: the limit is %1 characters.</source>
        <translation>퍼즐 하나의 입력으로는 너무 깁니다. 최대 %1자입니다.</translation>
    </message>
    <message>
        <source>There is not enough memory to open %1.</source>
        <translation>메모리가 부족해 %1 파일을 열 수 없습니다.</translation>
    </message>
    <message>
        <source>Cannot write the output: %1.</source>
        <translation>출력을 쓸 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>A JSON path holds at most %1 moves, and this one has %2. Export it as CSV.</source>
        <translation>JSON 경로에는 동작을 최대 %1번 담을 수 있는데 이 경로는 %2번입니다. CSV로 내보내세요.</translation>
    </message>
    <message>
        <source>There is no path.</source>
        <translation>경로가 없습니다.</translation>
    </message>
    <message>
        <source>Shortest path to %1: %2</source>
        <translation>%1까지의 최단 경로: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form key=value, such as jugs=3,5.</source>
        <translation>&quot;%1&quot;: jugs=3,5처럼 키=값 꼴이어야 합니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a key. The keys are: %2.</source>
        <translation>&quot;%1&quot;: 없는 키입니다. 쓸 수 있는 키: %2.</translation>
    </message>
    <message>
        <source>%1= is given twice.</source>
        <translation>%1= 항목이 두 번 나옵니다.</translation>
    </message>
    <message>
        <source>%1= has no value.</source>
        <translation>%1= 항목에 값이 없습니다.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1번째 줄: %2</translation>
    </message>
    <message>
        <source>%1 needs %2 numbers (%3), but this has %4.</source>
        <translation>%1 문제에는 수가 %2개(%3) 필요한데 %4개 있습니다.</translation>
    </message>
    <message>
        <source>A line may be at most %1 bytes long.</source>
        <translation>한 줄은 최대 %1바이트까지 가능합니다.</translation>
    </message>
    <message>
        <source>There is no input.</source>
        <translation>입력이 없습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds no numbers.</source>
        <translation>&quot;%1&quot;에는 수가 없습니다.</translation>
    </message>
    <message>
        <source>%1 For example: %2</source>
        <translation>%1 예: %2</translation>
    </message>
    <message>
        <source>This is a second case, but only one can be used here.</source>
        <translation>두 번째 입력입니다. 여기서는 하나만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>A puzzle needs 2 to 6 capacities, such as jugs=8,5,3.</source>
        <translation>jugs=8,5,3처럼 용량이 2~6개 필요합니다.</translation>
    </message>
    <message>
        <source>Allow at least one of fill, empty and pour.</source>
        <translation>채우기, 비우기, 붓기 중 하나 이상을 허용하세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not fill, empty or pour.</source>
        <translation>&quot;%1&quot;: fill, empty, pour 중 하나여야 합니다.</translation>
    </message>
    <message>
        <source>A puzzle needs a goal, such as goal=4,* or goal=any:4 or goal=total:4.</source>
        <translation>목표가 필요합니다. 예: goal=4,* 또는 goal=any:4 또는 goal=total:4.</translation>
    </message>
    <message>
        <source>Capacities</source>
        <translation>용량</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>동작</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>Move limit</source>
        <translation>동작 제한</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>The capacities %1 have the common divisor %2, so every amount is a multiple of %2, and %3 is not.</source>
        <translation>용량 %1의 공약수가 %2이므로 모든 양은 %2의 배수입니다. %3만큼은 만들 수 없습니다.</translation>
    </message>
    <message>
        <source>The capacities %1 and the start have the common divisor %2, so every amount is a multiple of %2, and %3 is not.</source>
        <translation>용량 %1 및 시작 양의 공약수가 %2이므로 모든 양은 %2의 배수입니다. %3만큼은 만들 수 없습니다.</translation>
    </message>
    <message>
        <source>It cannot be reached: not within %1.</source>
        <translation>%1 안에는 도달할 수 없습니다.</translation>
    </message>
    <message>
        <source>It cannot be reached: no move changes the start.</source>
        <translation>도달할 수 없습니다. 어떤 동작도 시작 상태를 바꾸지 못합니다.</translation>
    </message>
    <message>
        <source>It cannot be reached: all %1 reachable states were tried.</source>
        <translation>도달할 수 없습니다. 갈 수 있는 상태 %1개를 모두 확인했습니다.</translation>
    </message>
    <message>
        <source>The start already meets the goal.</source>
        <translation>시작 상태가 이미 목표입니다.</translation>
    </message>
    <message>
        <source>More moves would not help: both pails hold only %1.</source>
        <translation>더 움직여도 소용없습니다. 두 양동이를 다 채워도 %1입니다.</translation>
    </message>
    <message>
        <source>More moves would not help: every total is a multiple of %1.</source>
        <translation>더 움직여도 소용없습니다. 합은 언제나 %1의 배수입니다.</translation>
    </message>
    <message>
        <source>More moves would help: with %1 the difference is %2.</source>
        <translation>더 움직이면 나아집니다. %1이면 차이는 %2입니다.</translation>
    </message>
    <message>
        <source>The total is exactly %1 at %2, after %3.</source>
        <translation>%3 만에 %2에서 합이 정확히 %1입니다.</translation>
    </message>
    <message>
        <source>The closest total is %1, at %2 after %3.</source>
        <translation>가장 가까운 합은 %1입니다. %3 만에 %2에 닿습니다.</translation>
    </message>
    <message>
        <source>Every move leaves a jug empty or full, but at %1 neither jug is empty or full.</source>
        <translation>동작 뒤에는 늘 비거나 가득 찬 물통이 있는데, %1에서는 두 물통 모두 그렇지 않습니다.</translation>
    </message>
    <message>
        <source>Every move leaves a jug empty or full, but at %1 no jug is empty or full.</source>
        <translation>동작 뒤에는 늘 비거나 가득 찬 물통이 있는데, %1에는 그런 물통이 없습니다.</translation>
    </message>
    <message>
        <source>Amounts in C while A is empty.</source>
        <translation>A가 비었을 때 C에 담긴 양입니다.</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>탐색을 취소했습니다.</translation>
    </message>
    <message>
        <source>1 move</source>
        <translation>1번</translation>
    </message>
    <message>
        <source>%1 moves</source>
        <translation>%1번</translation>
    </message>
    <message>
        <source>Fill %1</source>
        <translation>%1 채우기</translation>
    </message>
    <message>
        <source>Empty %1</source>
        <translation>%1 비우기</translation>
    </message>
    <message>
        <source>Pour %1 → %2</source>
        <translation>%1 → %2 붓기</translation>
    </message>
    <message>
        <source>Capacity of A (X)</source>
        <translation>A의 용량 (X)</translation>
    </message>
    <message>
        <source>Capacity of B (Y)</source>
        <translation>B의 용량 (Y)</translation>
    </message>
    <message>
        <source>Move limit (K)</source>
        <translation>동작 제한 (K)</translation>
    </message>
    <message>
        <source>Wanted total (M)</source>
        <translation>원하는 합 (M)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; looks like a number with a thousands separator. Type %2, or put a space between two numbers.</source>
        <translation>&quot;%1&quot;: 천 단위 쉼표로 보입니다. %2처럼 입력하거나, 두 수라면 사이를 띄우세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number. Type digits only, such as 12.</source>
        <translation>&quot;%1&quot;: 수가 아닙니다. 12처럼 숫자만 입력하세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number. Type digits only, such as 3 or 1200.</source>
        <translation>&quot;%1&quot;: 정수가 아닙니다. 3이나 1200처럼 숫자만 입력하세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has an exponent. Type every digit, such as 100000 for 1e5.</source>
        <translation>&quot;%1&quot;: 지수 표기입니다. 1e5 대신 100000처럼 모든 자리를 입력하세요.</translation>
    </message>
    <message>
        <source>%1: type a number.</source>
        <translation>%1: 수를 입력하세요.</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4.</source>
        <translation>%1: %2부터 %3까지여야 하는데 %4입니다.</translation>
    </message>
    <message>
        <source>%1 needs %2 amounts, one for each jug, but has %3.</source>
        <translation>%1: 물통마다 하나씩 %2개가 필요한데 %3개 있습니다.</translation>
    </message>
    <message>
        <source>There is no problem called &quot;%1&quot;. Choose from %2.</source>
        <translation>&quot;%1&quot; 문제는 없습니다. 다음 중에서 고르세요: %2.</translation>
    </message>
    <message>
        <source>%1 does not fit in jug %2, whose capacity is %3.</source>
        <translation>물통 %2의 용량은 %3이므로 %1만큼 담을 수 없습니다.</translation>
    </message>
    <message>
        <source>Capacity of A</source>
        <translation>A의 용량</translation>
    </message>
    <message>
        <source>Capacity of B</source>
        <translation>B의 용량</translation>
    </message>
    <message>
        <source>Capacity of C</source>
        <translation>C의 용량</translation>
    </message>
    <message>
        <source>Goal in A</source>
        <translation>A의 목표</translation>
    </message>
    <message>
        <source>Goal in B</source>
        <translation>B의 목표</translation>
    </message>
    <message>
        <source>%1 is an input that you opened, and the export would replace it. Choose another name.</source>
        <translation>%1은(는) 열어 본 입력 파일이라 내보내기로 덮어쓸 수 없습니다. 다른 이름을 고르세요.</translation>
    </message>
    <message>
        <source>The way from here is too long to search for.</source>
        <translation>여기서부터의 길은 너무 길어 탐색할 수 없습니다.</translation>
    </message>
    <message>
        <source>This is a text or CSV export, which Decant cannot open. Export the path as JSON to open it again.</source>
        <translation>텍스트나 CSV로 내보낸 것은 Decant에서 열 수 없습니다. 다시 열려면 경로를 JSON으로 내보내세요.</translation>
    </message>
    <message>
        <source>There is no path to %1.</source>
        <translation>%1까지의 경로가 없습니다.</translation>
    </message>
    <message>
        <source>The search has not found the answer so far.</source>
        <translation>탐색이 아직 답을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Off by %1</source>
        <translation>차이 %1</translation>
    </message>
    <message>
        <source>Its total, %1, is off by %2.</source>
        <translation>합은 %1, 차이는 %2입니다.</translation>
    </message>
    <message>
        <source>Closest total found: %1</source>
        <translation>가장 가까운 합 발견: %1</translation>
    </message>
    <message>
        <source>closest total: %1</source>
        <translation>가장 가까운 합: %1</translation>
    </message>
    <message>
        <source>Make %1 the wanted total</source>
        <translation>원하는 합으로 정하기: %1</translation>
    </message>
    <message>
        <source>Difference: %1</source>
        <translation>차이: %1</translation>
    </message>
    <message>
        <source>That is the best possible.</source>
        <translation>가능한 최선입니다.</translation>
    </message>
    <message>
        <source>The best possible difference is %1.</source>
        <translation>가능한 최소 차이는 %1입니다.</translation>
    </message>
    <message>
        <source>The best total can no longer be reached. Undo, or restart.</source>
        <translation>이제 최선의 합은 만들 수 없습니다. 되돌리거나 다시 시작하세요.</translation>
    </message>
    <message>
        <source>A is empty, so the %1 in C joins the answer.</source>
        <translation>A가 비어 있으므로 C의 양(%1)이 답에 들어갑니다.</translation>
    </message>
    <message>
        <source>Last amount found: %1</source>
        <translation>마지막 양 발견: %1</translation>
    </message>
    <message>
        <source>%1 of %2 found</source>
        <translation>%2개 중 %1개 찾음</translation>
    </message>
    <message>
        <source>You found every amount, in %1.</source>
        <translation>%1 만에 모든 양을 찾았습니다.</translation>
    </message>
    <message>
        <source>Every move leaves a jug empty or full, but with the water that there can be, no such state meets the goal.</source>
        <translation>모든 동작은 비거나 가득 찬 물통을 남기는데, 있을 수 있는 물의 양으로는 그런 상태가 목표를 만족하지 못합니다.</translation>
    </message>
    <message>
        <source>The largest jug holds only %1, so no jug can hold %2.</source>
        <translation>가장 큰 물통의 용량이 %1이므로 어느 물통에도 %2만큼 담을 수 없습니다.</translation>
    </message>
    <message>
        <source>Together the jugs hold only %1, so the total cannot be %2.</source>
        <translation>용량을 모두 더해도 %1이므로 합이 %2일 수 없습니다.</translation>
    </message>
    <message>
        <source>With no filling, the total never rises above %1, and it would have to reach %2.</source>
        <translation>채울 수 없으므로 합은 %1보다 커지지 않는데, %2까지 늘어야 합니다.</translation>
    </message>
    <message>
        <source>With no emptying, the total never falls below %1, and it would have to drop to %2.</source>
        <translation>비울 수 없으므로 합은 %1보다 작아지지 않는데, %2까지 줄어야 합니다.</translation>
    </message>
    <message>
        <source>The search has not found it so far.</source>
        <translation>탐색이 아직 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>There is not enough memory to search this puzzle any further.</source>
        <translation>메모리가 부족해 이 퍼즐을 더 탐색할 수 없습니다.</translation>
    </message>
    <message>
        <source>This puzzle is too large to search that far: it would take more than the limit of %1 states.</source>
        <translation>퍼즐이 너무 커서 거기까지 탐색할 수 없습니다. 상태 수 한도인 %1개를 넘게 됩니다.</translation>
    </message>
    <message>
        <source>This puzzle is too large to search any further: %1 layers were searched before the limit of %2 states was met.</source>
        <translation>퍼즐이 너무 커서 더 탐색할 수 없습니다. %1개 층을 탐색한 뒤 상태 수 한도인 %2개에 이르렀습니다.</translation>
    </message>
    <message>
        <source>-1: no way</source>
        <translation>-1: 불가능</translation>
    </message>
    <message>
        <source>Reachable states: %1.</source>
        <translation>도달 가능한 상태: %1개.</translation>
    </message>
    <message>
        <source>Goal found: %1</source>
        <translation>목표 발견: %1</translation>
    </message>
    <message>
        <source>nearest goal</source>
        <translation>가장 가까운 목표</translation>
    </message>
    <message>
        <source>Solved in %1</source>
        <translation>%1 만에 성공</translation>
    </message>
    <message>
        <source>No moves are left. Undo, or restart.</source>
        <translation>남은 동작이 없습니다. 되돌리거나 다시 시작하세요.</translation>
    </message>
    <message>
        <source>That is the fewest possible.</source>
        <translation>가능한 최소 횟수입니다.</translation>
    </message>
    <message>
        <source>It can be done in %1.</source>
        <translation>%1이면 충분합니다.</translation>
    </message>
    <message>
        <source>Make %1 the goal</source>
        <translation>목표로 정하기: %1</translation>
    </message>
    <message>
        <source>The goal can no longer be reached from here.</source>
        <translation>여기서는 더 이상 목표에 도달할 수 없습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a heading with no input under it.</source>
        <translation>&quot;%1&quot;: 제목만 있고 그 아래에 입력이 없습니다.</translation>
    </message>
    <message>
        <source>This input is for %1, not %2.</source>
        <translation>%2 문제가 아니라 %1 문제의 입력입니다.</translation>
    </message>
    <message>
        <source>There is an empty cell before &quot;%1&quot;. Fill it in, or remove it.</source>
        <translation>&quot;%1&quot; 앞에 빈 칸이 있습니다. 값을 채우거나 칸을 지우세요.</translation>
    </message>
    <message>
        <source>Looking for a way…</source>
        <translation>길을 찾는 중…</translation>
    </message>
    <message>
        <source>Hint: no total is closer than this one. Press Done.</source>
        <translation>힌트: 지금보다 가까운 합은 없습니다. 완료를 누르세요.</translation>
    </message>
    <message>
        <source>Hint: %1.</source>
        <translation>힌트: %1.</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>직접 설정</translation>
    </message>
    <message>
        <source>all empty</source>
        <translation>모두 비어 있음</translation>
    </message>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Baekjoon 11998</source>
        <translation>백준 11998</translation>
    </message>
    <message>
        <source>USACO Silver Milk Pails</source>
        <translation>USACO Silver Milk Pails</translation>
    </message>
    <message>
        <source>Milk pails</source>
        <translation>양동이</translation>
    </message>
    <message>
        <source>Both pails start empty. In at most K moves, how close can their total come to M?</source>
        <translation>두 양동이는 비어 있습니다. 최대 K번 움직여 A와 B의 합을 M에 얼마나 가깝게 만들 수 있을까요?</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Baekjoon 2251</source>
        <translation>백준 2251</translation>
    </message>
    <message>
        <source>USACO Mother&apos;s Milk</source>
        <translation>USACO Mother&apos;s Milk</translation>
    </message>
    <message>
        <source>Three jugs</source>
        <translation>물통 셋</translation>
    </message>
    <message>
        <source>C starts full, A and B empty. Only pour. Which amounts can C hold at a moment when A is empty?</source>
        <translation>C는 가득 차 있고 A와 B는 비어 있습니다. 붓기만 할 때, A가 빈 순간 C에 담길 수 있는 양은 무엇일까요?</translation>
    </message>
    <message>
        <source>Baekjoon 14867</source>
        <translation>백준 14867</translation>
    </message>
    <message>
        <source>Two jugs</source>
        <translation>물통 둘</translation>
    </message>
    <message>
        <source>Both jugs start empty. Fill, empty or pour. How few moves leave exactly the goal amounts in A and B?</source>
        <translation>두 물통은 비어 있습니다. 채우기, 비우기, 붓기를 최소 몇 번 해야 A와 B에 목표한 양이 남을까요?</translation>
    </message>
    <message>
        <source>Path as text</source>
        <translation>경로를 텍스트로</translation>
    </message>
    <message>
        <source>Path as CSV</source>
        <translation>경로를 CSV로</translation>
    </message>
    <message>
        <source>Path as JSON</source>
        <translation>경로를 JSON으로</translation>
    </message>
    <message>
        <source>Search as PDF slides</source>
        <translation>탐색을 PDF 슬라이드로</translation>
    </message>
    <message>
        <source>Search as an animated GIF</source>
        <translation>탐색을 움직이는 GIF로</translation>
    </message>
    <message>
        <source>The name of an export ends in one of %1; %2 does not.</source>
        <translation>내보낼 파일 이름은 %1 중 하나로 끝나야 합니다: %2</translation>
    </message>
    <message>
        <source>Get %1 into any one jug.</source>
        <translation>아무 물통에나 %1만큼 담으세요.</translation>
    </message>
    <message>
        <source>Bring the total to %1.</source>
        <translation>합을 %1(으)로 만드세요.</translation>
    </message>
    <message>
        <source>Bring the jugs to %1.</source>
        <translation>물통을 %1 상태로 만드세요.</translation>
    </message>
    <message>
        <source>Tree for Graphviz</source>
        <translation>트리를 Graphviz용으로</translation>
    </message>
    <message>
        <source>This is a tree for Graphviz, which Decant cannot open. Export the path as JSON to open it again.</source>
        <translation>Graphviz용 트리는 Decant에서 열 수 없습니다. 다시 열려면 경로를 JSON으로 내보내세요.</translation>
    </message>
    <message>
        <source>Depth-first search finds no path.</source>
        <translation>깊이 우선 탐색은 경로를 찾지 못합니다.</translation>
    </message>
    <message>
        <source>Depth-first search finds no path to %1.</source>
        <translation>깊이 우선 탐색은 %1까지의 경로를 찾지 못합니다.</translation>
    </message>
    <message>
        <source>Least-water path to %1: %2, water moved: %3</source>
        <translation>%1까지의 물이 가장 적은 경로: %2, 옮긴 물: %3</translation>
    </message>
    <message>
        <source>Depth-first path to %1: %2</source>
        <translation>%1까지의 깊이 우선 경로: %2</translation>
    </message>
    <message>
        <source>The cost is moves or water, not &quot;%1&quot;.</source>
        <translation>비용은 moves 또는 water입니다. &quot;%1&quot;은(는) 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>The least water needs a puzzle with no move limit. Remove the limit, or ask for the fewest moves.</source>
        <translation>가장 적은 물의 양은 동작 제한이 없을 때만 구할 수 있습니다. 제한을 지우거나 가장 적은 동작을 구하세요.</translation>
    </message>
    <message>
        <source>Two to six jugs. Find the best way to a goal: 4,4,* or any:4 or total:4.</source>
        <translation>물통 2~6개로 목표에 닿는 가장 좋은 경로는? 예: 4,4,* / any:4 / total:4</translation>
    </message>
    <message>
        <source>Best way</source>
        <translation>좋은 경로의 기준</translation>
    </message>
    <message>
        <source>%1 misses it, and is off by %2.</source>
        <translation>%1 탐색은 이 답을 놓치고, 차이가 %2입니다.</translation>
    </message>
    <message>
        <source>No later state is closer, but the program goes on until nothing is left in %1.</source>
        <translation>이후에 더 가까운 상태는 없지만, 프로그램은 %1에 아무것도 남지 않을 때까지 계속합니다.</translation>
    </message>
    <message>
        <source>%1 blocked the way to %2. The search came to %1 after %4, where %3 would do, and never returns to a state.</source>
        <translation>%1 상태가 %2 상태로 가는 길을 막았습니다. %3이면 되는 %1에 탐색은 %4 만에 닿았고, 한 번 꺼낸 상태로는 돌아가지 않습니다.</translation>
    </message>
    <message>
        <source>Each round leaves %1 more in %2.</source>
        <translation>한 바퀴마다 %2의 물이 %1만큼 늘어납니다.</translation>
    </message>
    <message>
        <source>Each round leaves %1 less in %2.</source>
        <translation>한 바퀴마다 %2의 물이 %1만큼 줄어듭니다.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Moves %1 to %2 are one cycle, %3 times over: %4.</source>
        <translation>%1번째부터 %2번째 동작까지는 같은 순서를 %3번 되풀이합니다: %4.</translation>
    </message>
    <message>
        <source>The rest of the path is much the same.</source>
        <translation>경로의 나머지도 거의 같습니다.</translation>
    </message>
    <message>
        <source>Moves 1 to %1 repeat one rule: empty %3 if it is full, fill %2 if it is empty, and otherwise pour %2 into %3.</source>
        <translation>1번째부터 %1번째 동작까지는 한 규칙을 되풀이합니다: %3가 가득 차면 비우고, %2가 비면 채우고, 그 밖에는 %2에서 %3로 붓습니다.</translation>
    </message>
    <message>
        <source>No later state adds to it, but the program goes on until nothing is left in %1.</source>
        <translation>이후에 답에 더해지는 양은 없지만, 프로그램은 %1에 아무것도 남지 않을 때까지 계속합니다.</translation>
    </message>
    <message>
        <source>Depth-first search does not come to it within %1.</source>
        <translation>깊이 우선 탐색은 %1 안에 여기에 닿지 못합니다.</translation>
    </message>
    <message>
        <source>This puzzle is too large to search any further: %1 has met its limit of %2 states.</source>
        <translation>퍼즐이 너무 커서 더 탐색할 수 없습니다. %1 탐색이 상태 %2개의 한도에 이르렀습니다.</translation>
    </message>
    <message>
        <source>Breadth-first search meets %1 in layer %2.</source>
        <translation>너비 우선 탐색은 %2층에서 %1 상태를 만납니다.</translation>
    </message>
    <message>
        <source>%1 also finds a way of %2.</source>
        <translation>%1 탐색도 %2짜리 경로를 찾습니다.</translation>
    </message>
    <message>
        <source>%1 finds a way of %2; %3 are enough.</source>
        <translation>%1 탐색은 %2짜리 경로를 찾지만, %3번이면 충분합니다.</translation>
    </message>
    <message>
        <source>%1 finds a way of %2; one is enough.</source>
        <translation>%1 탐색은 %2짜리 경로를 찾지만, 한 번이면 충분합니다.</translation>
    </message>
    <message>
        <source>It moves the least water: %1.</source>
        <translation>옮기는 물은 가장 적습니다: %1.</translation>
    </message>
    <message>
        <source>%1 misses it, and returns -1.</source>
        <translation>%1 탐색은 이 답을 놓치고 -1을 반환합니다.</translation>
    </message>
    <message>
        <source>%1 is taken from %2 and meets the goal, so the program returns the water moved: %3.</source>
        <translation>%2에서 꺼낸 %1 상태가 목표를 만족하므로 프로그램은 옮긴 물의 양을 반환합니다: %3.</translation>
    </message>
    <message>
        <source>%1 is taken from %2 and meets the goal, so the program returns its layer: %3.</source>
        <translation>%2에서 꺼낸 %1 상태가 목표를 만족하므로 프로그램은 그 층 번호를 반환합니다: %3.</translation>
    </message>
    <message>
        <source>Water: %1</source>
        <translation>물의 양: %1</translation>
    </message>
    <message>
        <source>No way moves less. Dijkstra&apos;s search reaches %1 with it, in %2.</source>
        <translation>이보다 적게 옮기는 경로는 없습니다. 다익스트라 탐색은 %2 만에 %1 상태에 닿습니다.</translation>
    </message>
    <message>
        <source>cheapest goal</source>
        <translation>물이 가장 적게 드는 목표</translation>
    </message>
    <message>
        <source>Water moved: %1</source>
        <translation>옮긴 물: %1</translation>
    </message>
    <message>
        <source>That is the least possible.</source>
        <translation>가능한 가장 적은 양입니다.</translation>
    </message>
    <message>
        <source>It can be done by moving only %1.</source>
        <translation>%1만큼만 옮겨도 됩니다.</translation>
    </message>
    <message>
        <source>%1 finds the same answer.</source>
        <translation>%1 탐색도 같은 답을 찾습니다.</translation>
    </message>
    <message>
        <source>There is no search called &quot;%1&quot;. Choose from bfs, dfs, dijkstra, astar.</source>
        <translation>&quot;%1&quot;(이)라는 탐색은 없습니다. bfs, dfs, dijkstra, astar 중에서 고르세요.</translation>
    </message>
    <message>
        <source>Breadth-first</source>
        <translation>너비 우선</translation>
    </message>
    <message>
        <source>Depth-first</source>
        <translation>깊이 우선</translation>
    </message>
    <message>
        <source>Dijkstra</source>
        <translation>다익스트라</translation>
    </message>
    <message>
        <source>the heap</source>
        <translation>힙</translation>
    </message>
    <message>
        <source>the stack</source>
        <translation>스택</translation>
    </message>
    <message>
        <source>the queue</source>
        <translation>큐</translation>
    </message>
    <message>
        <source>%1 needs a puzzle with no move limit: the way that moves the least water may take too many moves.</source>
        <translation>%1 탐색은 동작 제한이 없는 퍼즐에만 쓸 수 있습니다. 물을 가장 적게 옮기는 경로는 동작이 너무 많을 수 있기 때문입니다.</translation>
    </message>
    <message>
        <source>A* needs a goal to stop at, and this problem asks about every state.</source>
        <translation>A*는 멈출 목표가 있어야 하는데, 이 문제는 모든 상태에 대해 묻습니다.</translation>
    </message>
    <message>
        <source>Its parents lead back to the start: that is the path.</source>
        <translation>부모를 따라 시작까지 거슬러 가면 경로가 됩니다.</translation>
    </message>
    <message>
        <source>Picture as PNG</source>
        <translation>그림을 PNG로</translation>
    </message>
    <message>
        <source>Picture as SVG</source>
        <translation>그림을 SVG로</translation>
    </message>
    <message>
        <source>Figure as PNG</source>
        <translation>도판을 PNG로</translation>
    </message>
    <message>
        <source>Figure as SVG</source>
        <translation>도판을 SVG로</translation>
    </message>
    <message>
        <source>Figure as PDF</source>
        <translation>도판을 PDF로</translation>
    </message>
    <message>
        <source>Worksheet as PDF</source>
        <translation>학습지를 PDF로</translation>
    </message>
    <message>
        <source>This kind of export is written as %1, which %2 is not.</source>
        <translation>이 내보내기의 파일 형식은 %1입니다. %2은(는) 해당하지 않습니다.</translation>
    </message>
    <message>
        <source>A worksheet holds at most %1 steps, and this search takes more. Try smaller jugs or a nearer goal.</source>
        <translation>학습지에는 %1단계까지 들어가는데 이 탐색은 더 깁니다. 더 작은 물통이나 더 가까운 목표를 골라 보세요.</translation>
    </message>
    <message>
        <source>A worksheet has room for %1 waiting states, and this search has more. Try fewer jugs or a nearer goal.</source>
        <translation>학습지에는 기다리는 상태가 %1개까지 들어가는데 이 탐색에는 더 많습니다. 물통을 줄이거나 더 가까운 목표를 골라 보세요.</translation>
    </message>
    <message>
        <source>A worksheet has room for a tree of %1 layers, and this one has %2. Choose the grid.</source>
        <translation>학습지에는 트리의 층이 %1개까지 들어가는데 이 트리에는 %2개가 있습니다. 격자를 고르세요.</translation>
    </message>
    <message>
        <source>For %1, water and estimate make %2. Another state waits with only %3.</source>
        <translation>%1 상태는 물과 추정치의 합이 %2입니다. 합이 %3뿐인 상태가 기다리고 있습니다.</translation>
    </message>
    <message>
        <source>%1 has water %2. Another state waits with only %3.</source>
        <translation>%1 상태는 옮긴 물이 %2입니다. %3뿐인 상태가 기다리고 있습니다.</translation>
    </message>
    <message>
        <source>%1 ties at %2 with another state, which has waited longer.</source>
        <translation>%1 상태는 값이 %2인 다른 상태와 같고, 그 상태가 더 오래 기다렸습니다.</translation>
    </message>
    <message>
        <source>%1 has not been seen yet, so it is not waiting in %2.</source>
        <translation>%1 상태는 아직 방문하지 않아 %2에 없습니다.</translation>
    </message>
    <message>
        <source>%1 has been taken already, and no state is taken twice.</source>
        <translation>%1 상태는 이미 꺼냈고, 같은 상태를 두 번 꺼내지 않습니다.</translation>
    </message>
    <message>
        <source>%1 was pushed as number %2 of the %3 that wait. A stack gives back the last.</source>
        <translation>%1 상태는 기다리는 %3개 중 %2번째로 들어왔습니다. 스택은 마지막 것을 꺼냅니다.</translation>
    </message>
    <message>
        <source>%1 does give %2, but that has been seen already.</source>
        <translation>%1 → %2. 하지만 이미 방문한 상태입니다.</translation>
    </message>
    <message>
        <source>%1 does give %2, but that has been taken already.</source>
        <translation>%1 → %2. 하지만 이미 꺼낸 상태입니다.</translation>
    </message>
    <message>
        <source>%1 does give %2, with water %3, but that state has a way with %4 already.</source>
        <translation>%1 → %2, 옮긴 물 %3. 하지만 %4만큼 옮기는 경로가 이미 있습니다.</translation>
    </message>
    <message>
        <source>%1 is not a move of this puzzle.</source>
        <translation>이 퍼즐에 없는 동작입니다: %1.</translation>
    </message>
    <message>
        <source>%1 stops only when %2 is full, at %3.</source>
        <translation>%1: %2가 가득 차야(%3) 멈춥니다.</translation>
    </message>
    <message>
        <source>%1 pours away all %2; it cannot stop half way.</source>
        <translation>%1: %2만큼을 모두 버리며, 중간에 멈출 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 stops when %2 is empty, so it moves exactly %3.</source>
        <translation>%1: %2가 비면 멈추므로 정확히 %3만큼 옮깁니다.</translation>
    </message>
    <message>
        <source>%1 stops when %2 is full: it moves %3, and %4 stays behind.</source>
        <translation>%1: %2가 가득 차면 멈추므로 %3만큼 옮기고 %4만큼 남습니다.</translation>
    </message>
    <message>
        <source>%1 is the state just taken. A move that changes nothing adds nothing.</source>
        <translation>%1 상태는 방금 꺼낸 상태입니다. 아무것도 바꾸지 않는 동작은 상태를 추가하지 않습니다.</translation>
    </message>
    <message>
        <source>No move turns %1 into %2.</source>
        <translation>%1에서 %2 상태로 가는 동작은 없습니다.</translation>
    </message>
    <message>
        <source>A move fills one jug, empties one, or pours from one into another.</source>
        <translation>한 동작은 물통 하나를 채우거나, 비우거나, 다른 물통에 붓는 것입니다.</translation>
    </message>
    <message>
        <source>%1 is taken. It is at the move limit, so it adds nothing.</source>
        <translation>%1 상태를 꺼냅니다. 동작 제한에 닿았으므로 추가하는 것은 없습니다.</translation>
    </message>
    <message>
        <source>%1 is taken.</source>
        <translation>%1 상태를 꺼냅니다.</translation>
    </message>
    <message>
        <source>%1 adds nothing.</source>
        <translation>%1에서 추가되는 상태는 없습니다.</translation>
    </message>
    <message>
        <source>%1 adds %2.</source>
        <translation>%1에서 추가되는 상태: %2.</translation>
    </message>
    <message>
        <source>You have named %1 already.</source>
        <translation>%1 상태는 이미 답했습니다.</translation>
    </message>
    <message>
        <source>%1 gives %2. Are there more?</source>
        <translation>%1 → %2. 더 있을까요?</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>내 답</translation>
    </message>
    <message>
        <source>That does not name one state. Choose a state in the panel, or type it.</source>
        <translation>상태 하나를 가리키는 곳이 아닙니다. 패널에서 고르거나 입력하세요.</translation>
    </message>
    <message>
        <source>There is more: try %1 on %2.</source>
        <translation>더 있습니다. %2에서 이 동작을 해 보세요: %1.</translation>
    </message>
    <message>
        <source>Find every amount that C can hold while A is empty.</source>
        <translation>A가 비어 있을 때 C에 담길 수 있는 양을 모두 찾으세요.</translation>
    </message>
    <message>
        <source>Found so far: %1.</source>
        <translation>지금까지 찾은 양: %1.</translation>
    </message>
    <message>
        <source>%1 has waited less long than another state: its place in the queue is %2 of %3.</source>
        <translation>%1 상태는 다른 상태보다 덜 기다렸습니다. 큐의 %3개 중 %2번째입니다.</translation>
    </message>
    <message>
        <source>It crashes at line %1 of %2: %3</source>
        <translation>%2의 %1번째 줄에서 비정상 종료합니다: %3</translation>
    </message>
    <message>
        <source>The states that it lists show no fault.</source>
        <translation>출력한 상태들에는 잘못이 없습니다.</translation>
    </message>
    <message>
        <source>This judge refuses a space at the end of a line, and your output has one.</source>
        <translation>이 저지는 줄 끝의 공백을 허용하지 않는데, 출력에 그런 공백이 있습니다.</translation>
    </message>
    <message>
        <source>This judge gives only %1.in and reads only %1.out, and that way your program fails the sample.</source>
        <translation>이 저지는 %1.in만 주고 %1.out만 읽습니다. 그렇게 실행하면 예제에서 틀립니다.</translation>
    </message>
    <message>
        <source>This judge uses only standard input and output, and that way your program fails the sample.</source>
        <translation>이 저지는 표준 입출력만 씁니다. 그렇게 실행하면 예제에서 틀립니다.</translation>
    </message>
    <message>
        <source>On the same input, one run gave &quot;%1&quot; and another &quot;%2&quot;.</source>
        <translation>같은 입력인데 한 번은 &quot;%1&quot;, 또 한 번은 &quot;%2&quot;이(가) 나왔습니다.</translation>
    </message>
    <message>
        <source>Look for a variable with no first value, or for the order of a set.</source>
        <translation>초기화하지 않은 변수나 집합의 순서에 기대는 곳을 찾아보세요.</translation>
    </message>
    <message>
        <source>Your program prints the right answer, %1, but then ends with exit status %2, and a judge takes only 0.</source>
        <translation>정답 %1을(를) 출력하지만 종료 코드가 %2입니다. 저지는 0만 받습니다.</translation>
    </message>
    <message>
        <source>Your program prints the right answer, %1, but other text too, and a judge reads all of it.</source>
        <translation>정답 %1을(를) 출력하지만 다른 글도 함께 출력합니다. 저지는 그것까지 모두 읽습니다.</translation>
    </message>
    <message>
        <source>Print nothing but the answer, or print the rest to standard error.</source>
        <translation>답만 출력하거나, 나머지는 표준 오류로 출력하세요.</translation>
    </message>
    <message>
        <source>Your program opens %1, a file that the judge will not have.</source>
        <translation>프로그램이 %1 파일을 여는데, 저지에는 그 파일이 없습니다.</translation>
    </message>
    <message>
        <source>This judge gives %1.in and reads %1.out.</source>
        <translation>이 저지는 %1.in을 주고 %1.out을 읽습니다.</translation>
    </message>
    <message>
        <source>This judge gives the input on standard input, and reads standard output.</source>
        <translation>이 저지는 표준 입력으로 입력을 주고 표준 출력을 읽습니다.</translation>
    </message>
    <message>
        <source>Decant cannot check that one.</source>
        <translation>그 문제는 Decant로 검사할 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Check it as %1.</source>
        <translation>%1 문제로 검사해 보세요.</translation>
    </message>
    <message>
        <source>Your program solves another problem, %1: it is right on five inputs of that, such as %2.</source>
        <translation>이 프로그램은 다른 문제인 %1을(를) 풉니다. %2 등 그 문제의 입력 다섯 개에서 정답입니다.</translation>
    </message>
    <message>
        <source>Line %1 of %2 uses index %3 of an array of size %4.</source>
        <translation>%2의 %1번째 줄에서 크기가 %4인 배열의 %3번 인덱스를 씁니다.</translation>
    </message>
    <message>
        <source>Line %1 of %2 uses index %3, which is outside the array.</source>
        <translation>%2의 %1번째 줄에서 배열 밖인 %3번 인덱스를 씁니다.</translation>
    </message>
    <message>
        <source>The function at line %1 of %2 comes to its end without returning a value.</source>
        <translation>%2의 %1번째 줄에 있는 함수가 값을 반환하지 않고 끝납니다.</translation>
    </message>
    <message>
        <source>Line %1 of %2 divides by zero.</source>
        <translation>%2의 %1번째 줄에서 0으로 나눕니다.</translation>
    </message>
    <message>
        <source>Line %1 of %2 reads or writes outside an array.</source>
        <translation>%2의 %1번째 줄에서 배열 밖을 읽거나 씁니다.</translation>
    </message>
    <message>
        <source>Line %1 of %2 uses something that has already been freed, popped or left behind.</source>
        <translation>%2의 %1번째 줄에서 이미 해제했거나 pop했거나 범위를 벗어난 것을 씁니다.</translation>
    </message>
    <message>
        <source>Line %1 of %2 uses memory that is not the program&apos;s, as through a null pointer or a wild index.</source>
        <translation>%2의 %1번째 줄에서 널 포인터나 엉뚱한 인덱스 등으로 프로그램의 것이 아닌 메모리를 씁니다.</translation>
    </message>
    <message>
        <source>At line %1 of %2 the stack runs out: the recursion is too deep, or a local array too large.</source>
        <translation>%2의 %1번째 줄에서 스택이 넘칩니다. 재귀가 너무 깊거나 지역 배열이 너무 큽니다.</translation>
    </message>
    <message>
        <source>On the input %1, a number overflows at line %2 of %3: %4.</source>
        <translation>입력이 %1일 때 %3의 %2번째 줄에서 오버플로가 납니다: %4.</translation>
    </message>
    <message>
        <source>The answer came out right here, but only by luck: on the judge&apos;s machine it may not.</source>
        <translation>여기서는 답이 맞았지만 운이 좋았을 뿐입니다. 저지의 컴퓨터에서는 틀릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Each of these %1 cases passes alone. Look for something that is not reset between cases, and at how they are read.</source>
        <translation>이 %1개의 케이스는 따로 주면 모두 통과합니다. 케이스 사이에 초기화하지 않은 것이 있는지, 입력을 어떻게 읽는지 살펴보세요.</translation>
    </message>
    <message>
        <source>The check is not complete: it ran out of time on %1 while printing its states. Remove that line and check again.</source>
        <translation>검사가 다 끝나지 않았습니다. 상태를 출력하느라 입력 %1에서 시간이 초과되었습니다. 그 줄을 지우고 다시 검사하세요.</translation>
    </message>
    <message>
        <source>This judge refuses a package line. Remove it before you submit.</source>
        <translation>이 저지는 package 줄을 허용하지 않습니다. 제출하기 전에 지우세요.</translation>
    </message>
    <message>
        <source>This judge runs the class %1, and yours is called %2.</source>
        <translation>이 저지는 %1 클래스를 실행하는데, 이 프로그램의 클래스 이름은 %2입니다.</translation>
    </message>
    <message>
        <source>%1 set by Decant</source>
        <translation>%1(Decant가 정함)</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>%1 set by you</source>
        <translation>%1(직접 정함)</translation>
    </message>
    <message>
        <source>%1 MB</source>
        <translation>%1 MB</translation>
    </message>
    <message>
        <source>The compiler warns of line %1 of %2: %3.</source>
        <translation>컴파일러가 %2의 %1번째 줄을 경고합니다: %3.</translation>
    </message>
    <message>
        <source>%1 is not a .c, .cpp, .java, .py or .js file.</source>
        <translation>%1은(는) .c, .cpp, .java, .py, .js 파일이 아닙니다.</translation>
    </message>
    <message>
        <source>Build it yourself, and in place of the file give a command that runs it: -- %1</source>
        <translation>직접 빌드한 뒤, 파일 대신 실행 명령을 주세요: -- %1</translation>
    </message>
    <message>
        <source>%1 is written in Python 2, and Decant runs Python 3.</source>
        <translation>%1은(는) Python 2로 작성되었는데, Decant는 Python 3을 실행합니다.</translation>
    </message>
    <message>
        <source>%1 needs the module %2, which is not found here.</source>
        <translation>%1에 필요한 %2 모듈을 여기서 찾을 수 없습니다.</translation>
    </message>
    <message>
        <source>In place of the file, give a command that runs it: -- %1</source>
        <translation>파일 대신 실행 명령을 주세요: -- %1</translation>
    </message>
    <message>
        <source>Never ends</source>
        <translation>끝나지 않음</translation>
    </message>
    <message>
        <source>Undefined behaviour</source>
        <translation>정의되지 않은 동작</translation>
    </message>
    <message>
        <source>an input of %1 cases</source>
        <translation>케이스 %1개짜리 입력</translation>
    </message>
    <message>
        <source>To see your own search, add this line where you take a state, with your own names for the amounts and the moves used, and check again:</source>
        <translation>내 탐색을 보려면 상태를 꺼내는 곳에 이 줄을 넣고 다시 검사하세요. 물의 양과 동작 수는 내 변수 이름으로 바꾸세요:</translation>
    </message>
    <message>
        <source>To see your own search, add this line where you take a state, with your own names for the amounts, and check again:</source>
        <translation>내 탐색을 보려면 상태를 꺼내는 곳에 이 줄을 넣고 다시 검사하세요. 물의 양은 내 변수 이름으로 바꾸세요:</translation>
    </message>
    <message>
        <source>too slow (still running after %1 s of processor time)</source>
        <translation>시간 초과(CPU 시간 %1초 뒤에도 실행 중)</translation>
    </message>
    <message>
        <source>never ends (still asleep or waiting after %1 s)</source>
        <translation>끝나지 않음(%1초 뒤에도 잠들어 있거나 기다리는 중)</translation>
    </message>
    <message>
        <source>never ends (still running after %1 s, on so small an input)</source>
        <translation>끝나지 않음(이렇게 작은 입력인데 %1초 뒤에도 실행 중)</translation>
    </message>
    <message>
        <source>too slow (%1 s of processor time)</source>
        <translation>시간 초과(CPU 시간 %1초)</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>동작 수</translation>
    </message>
    <message>
        <source>The columns were read as %1, which fits the puzzle.</source>
        <translation>열을 %1 순서로 읽었습니다. 그래야 퍼즐에 맞습니다.</translation>
    </message>
    <message>
        <source>%1 holds from 0 to %2.</source>
        <translation>%1에는 0부터 %2까지 담깁니다.</translation>
    </message>
    <message>
        <source>Your search visits %1, where a right search never comes.</source>
        <translation>내 탐색은 올바른 탐색이 가지 않는 %1을(를) 방문합니다.</translation>
    </message>
    <message>
        <source>Your search visits %1 after %2, but the shortest way there takes %3.</source>
        <translation>내 탐색은 %2 만에 %1을(를) 방문하지만, 가장 짧은 길도 %3이(가) 걸립니다.</translation>
    </message>
    <message>
        <source>Your search first visits %1 after %2, but it can be reached in %3.</source>
        <translation>내 탐색은 %2 만에야 %1을(를) 방문하지만, %3이면 갈 수 있습니다.</translation>
    </message>
    <message>
        <source>Your search never visits %1, though %2 leads there from the start, %3.</source>
        <translation>내 탐색은 %1을(를) 방문하지 않습니다. 시작 상태 %3에서 &quot;%2&quot; 한 번이면 가는 곳입니다.</translation>
    </message>
    <message>
        <source>Your search never visits %1, though it visits %3, and %2 leads from there to %1.</source>
        <translation>내 탐색은 %3은(는) 방문하지만 %1은(는) 방문하지 않습니다. 거기서 &quot;%2&quot; 한 번이면 가는 곳입니다.</translation>
    </message>
    <message>
        <source>Both jugs start empty. Fill, empty or pour. List the moves that leave the wanted amount in A while moving the least water.</source>
        <translation>두 물통은 비어 있습니다. 채우거나 비우거나 부을 수 있습니다. 물을 가장 적게 옮겨 A에 원하는 양을 남기는 동작을 나열하세요.</translation>
    </message>
    <message>
        <source>This list would have %1, and the limit is %2.</source>
        <translation>이 목록은 %1짜리인데, 한도는 %2입니다.</translation>
    </message>
    <message>
        <source>The moves are right, but the list must end with the line &quot;%1&quot;.</source>
        <translation>동작은 맞지만 목록은 &quot;%1&quot; 줄로 끝나야 합니다.</translation>
    </message>
    <message>
        <source>Every move of your list is legal, but this judge takes only a best one.</source>
        <translation>목록의 동작은 모두 규칙에 맞지만, 이 저지는 최선의 목록만 받습니다.</translation>
    </message>
    <message>
        <source>Your first line says %1, but the list has %2.</source>
        <translation>첫 줄에는 %1(이)라고 했는데 목록은 %2입니다.</translation>
    </message>
    <message>
        <source>After %1 your list ends at %2, which is not a goal.</source>
        <translation>목록은 %1 뒤에 %2에서 끝나는데, 그곳은 목표가 아닙니다.</translation>
    </message>
    <message>
        <source>Move %1 of your list begins &quot;%2&quot;, which is not a move.</source>
        <translation>목록의 %1번째 동작이 &quot;%2&quot;(으)로 시작하는데, 그런 동작은 없습니다.</translation>
    </message>
    <message>
        <source>The moves are %1.</source>
        <translation>동작은 %1입니다.</translation>
    </message>
    <message>
        <source>Move %1 of your list, %2, moves no water at %3, and this judge refuses that.</source>
        <translation>목록의 %1번째 동작 %2은(는) %3에서 물을 옮기지 않습니다. 이 저지는 그런 동작을 받지 않습니다.</translation>
    </message>
    <message>
        <source>The bottle must hold as much as both cups: %1, not %2.</source>
        <translation>병의 용량은 두 컵을 합한 %1이어야 하는데 %2입니다.</translation>
    </message>
    <message>
        <source>Sharing the cola</source>
        <translation>콜라 나누기</translation>
    </message>
    <message>
        <source>Bottle A starts full, and holds as much as cups B and C together. Only pour. How few moves leave half of it in each of two vessels?</source>
        <translation>병 A는 가득 차 있고, 용량은 컵 B와 C를 합한 것과 같습니다. 붓기만 할 수 있습니다. 두 그릇에 절반씩 담으려면 적어도 몇 번 움직여야 할까요?</translation>
    </message>
    <message>
        <source>Bottle A (S)</source>
        <translation>병 A (S)</translation>
    </message>
    <message>
        <source>Cup B (N)</source>
        <translation>컵 B (N)</translation>
    </message>
    <message>
        <source>Cup C (M)</source>
        <translation>컵 C (M)</translation>
    </message>
    <message>
        <source>Both jugs start empty. Fill, empty or pour. Can they hold exactly the wanted total between them?</source>
        <translation>두 물통은 비어 있습니다. 채우거나 비우거나 부을 수 있습니다. 두 물통의 합을 원하는 양으로 정확히 맞출 수 있을까요?</translation>
    </message>
    <message>
        <source>Wanted total</source>
        <translation>원하는 합</translation>
    </message>
    <message>
        <source>USACO Bronze Milk Pails</source>
        <translation>USACO Bronze Milk Pails</translation>
    </message>
    <message>
        <source>Both pots start empty. Fill, empty or pour. List the fewest moves that leave the wanted amount in either pot.</source>
        <translation>두 물통은 비어 있습니다. 채우거나 비우거나 부을 수 있습니다. 어느 한 물통에 원하는 양을 남기는 가장 짧은 동작 목록을 구하세요.</translation>
    </message>
    <message>
        <source>Wanted amount</source>
        <translation>원하는 양</translation>
    </message>
    <message>
        <source>Both jugs start empty. Fill, empty or pour. How few moves leave the wanted amount in either jug?</source>
        <translation>두 물통은 비어 있습니다. 채우거나 비우거나 부을 수 있습니다. 어느 한 물통에 원하는 양을 남기려면 적어도 몇 번 움직여야 할까요?</translation>
    </message>
    <message>
        <source>C starts full, A and B empty. Only pour. How close to the wanted amount, from below, can one jug come, and how little must be poured for that?</source>
        <translation>C는 가득 차 있고 A와 B는 비어 있습니다. 붓기만 할 수 있습니다. 한 물통의 양을 원하는 양을 넘지 않고 얼마나 가깝게 만들 수 있고, 그러려면 적어도 얼마나 부어야 할까요?</translation>
    </message>
    <message>
        <source>On %1 your list leaves %2 in A, not in B. The statement says both &quot;B&quot; and &quot;either jug&quot;, so B is safer.</source>
        <translation>입력 %1에서 목록이 %2을(를) B가 아닌 A에 남깁니다. 문제에는 &quot;B&quot;와 &quot;어느 한 물통&quot;이 모두 나오므로 B가 더 안전합니다.</translation>
    </message>
    <message>
        <source>Both jugs start empty. Fill, empty or pour. List any moves that leave the wanted amount in B.</source>
        <translation>두 물통은 비어 있습니다. 채우거나 비우거나 부을 수 있습니다. B에 원하는 양을 남기는 동작을 아무것이나 나열하세요.</translation>
    </message>
    <message>
        <source>The way there is to do nothing: the start counts too.</source>
        <translation>아무것도 하지 않으면 됩니다. 시작 상태도 답이 될 수 있습니다.</translation>
    </message>
    <message>
        <source>up to %1, least water</source>
        <translation>%1 이하, 최소 물</translation>
    </message>
    <message>
        <source>How close can we come to %1 without passing it, and how little must be poured for that?</source>
        <translation>%1에 넘지 않고 얼마나 가까이 갈 수 있고, 그러려면 적어도 얼마나 부어야 할까요?</translation>
    </message>
    <message>
        <source>%1, pouring %2</source>
        <translation>%1, 부은 양 %2</translation>
    </message>
    <message>
        <source>No jug can hold %1, and %2 is the closest below it.</source>
        <translation>어느 물통에도 %1은(는) 담을 수 없고, 그보다 적은 양 중에는 %2이(가) 가장 가깝습니다.</translation>
    </message>
    <message>
        <source>A jug holds %1 at %2, and no way to %1 pours less than %3.</source>
        <translation>%2에서 한 물통에 %1이(가) 담기며, %3보다 적게 붓고 %1을(를) 만드는 길은 없습니다.</translation>
    </message>
    <message>
        <source>A jug holds exactly %1.</source>
        <translation>한 물통에 정확히 %1이(가) 있습니다.</translation>
    </message>
    <message>
        <source>Every jug holds more than %1.</source>
        <translation>모든 물통에 %1보다 많이 있습니다.</translation>
    </message>
    <message>
        <source>Its closest amount, %1, is short of %2 by %3.</source>
        <translation>가장 가까운 양 %1은(는) %2보다 %3만큼 적습니다.</translation>
    </message>
    <message>
        <source>Closest amount found: %1</source>
        <translation>가장 가까운 양을 찾음: %1</translation>
    </message>
    <message>
        <source>closest amount: %1</source>
        <translation>가장 가까운 양: %1</translation>
    </message>
    <message>
        <source>Your amount is %2, but a jug can hold %4.</source>
        <translation>내 답의 양은 %2이지만, 한 물통에 %4을(를) 담을 수 있습니다.</translation>
    </message>
    <message>
        <source>Your amount is %2, but the most up to %5 that a jug can hold is %4.</source>
        <translation>내 답의 양은 %2이지만, %5 이하로 한 물통에 담을 수 있는 최대는 %4입니다.</translation>
    </message>
    <message>
        <source>Your answer pours %1, but no way to %4 pours less than %3.</source>
        <translation>내 답은 %1만큼 붓지만, %3보다 적게 붓고 %4을(를) 만드는 길은 없습니다.</translation>
    </message>
    <message>
        <source>Your answer pours %1, but %3 is enough to get %4.</source>
        <translation>내 답은 %1만큼 붓지만, %3만 부어도 %4을(를) 만들 수 있습니다.</translation>
    </message>
    <message>
        <source>Get %1 into any one jug, or as close below it as you can, pouring little.</source>
        <translation>적게 부어서 한 물통에 %1을(를), 안 되면 그보다 적되 가장 가까운 양을 담으세요.</translation>
    </message>
    <message>
        <source>The best possible is %1, pouring %2.</source>
        <translation>최선은 %1, 부은 양 %2입니다.</translation>
    </message>
    <message>
        <source>The best amount can no longer be reached. Undo, or restart.</source>
        <translation>이제는 최선의 양에 이를 수 없습니다. 되돌리거나 다시 시작하세요.</translation>
    </message>
    <message>
        <source>closest to %1</source>
        <translation>%1에 가장 가깝게</translation>
    </message>
    <message>
        <source>How close can we come to %1?</source>
        <translation>%1에 얼마나 가까워질 수 있을까요?</translation>
    </message>
    <message>
        <source>Your answer has the right values, but %1 is there more than once.</source>
        <translation>값은 모두 맞지만 %1이(가) 두 번 이상 나옵니다.</translation>
    </message>
    <message>
        <source>Your answer has the right values, but %1 comes before %2, and they must rise.</source>
        <translation>값은 모두 맞지만 %1이(가) %2보다 앞에 있습니다. 오름차순이어야 합니다.</translation>
    </message>
    <message>
        <source>C while %1</source>
        <translation>%1일 때의 C</translation>
    </message>
    <message>
        <source>Which amounts can C hold while %1?</source>
        <translation>%1일 때 C에 담길 수 있는 양은?</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <translation>빠진 값: %1.</translation>
    </message>
    <message>
        <source>Extra: %1.</source>
        <translation>남는 값: %1.</translation>
    </message>
    <message>
        <source>Your answer lacks %1, which C holds at %2, after %3.</source>
        <translation>내 답에 %1이(가) 없습니다. %3 뒤 %2에서 C에 그만큼 담깁니다.</translation>
    </message>
    <message>
        <source>Your answer has %1, but C never holds that while A is empty.</source>
        <translation>내 답에 %1이(가) 있지만, A가 비었을 때 C에 그만큼 담기는 일은 없습니다.</translation>
    </message>
    <message>
        <source>%1 is odd, and every amount is a whole number, so it cannot be halved.</source>
        <translation>%1은(는) 홀수이고 물의 양은 모두 정수이므로 반으로 나눌 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 holds only %2, so it cannot hold %3.</source>
        <translation>%1의 용량은 %2뿐이므로 %3을(를) 담을 수 없습니다.</translation>
    </message>
    <message>
        <source>goal %1</source>
        <translation>목표 %1</translation>
    </message>
    <message>
        <source>The goal is %1. How few moves reach it?</source>
        <translation>목표는 %1입니다. 최소 몇 번 만에 도달할까요?</translation>
    </message>
    <message>
        <source>For these jugs, arithmetic counts the moves without a search.</source>
        <translation>이런 물통은 탐색하지 않고 계산으로 동작 수를 셉니다.</translation>
    </message>
    <message>
        <source>Your answer is %1, but the goal cannot be reached at all.</source>
        <translation>내 답은 %1이지만, 목표에는 아예 이를 수 없습니다.</translation>
    </message>
    <message>
        <source>Your answer says that there is no way, but %1 can be reached with %2.</source>
        <translation>내 답은 방법이 없다는 것이지만, %2(으)로 %1에 이를 수 있습니다.</translation>
    </message>
    <message>
        <source>Your answer is %3, but the best way, to %1, takes %2.</source>
        <translation>내 답은 %3이지만, %1(으)로 가는 최선의 길도 %2이(가) 듭니다.</translation>
    </message>
    <message>
        <source>Your answer is %3, but %1 can be reached with %2.</source>
        <translation>내 답은 %3이지만, %2(으)로 %1에 이를 수 있습니다.</translation>
    </message>
    <message>
        <source>least water to %1</source>
        <translation>최소 물로 %1</translation>
    </message>
    <message>
        <source>The goal is %1. How little water must be moved?</source>
        <translation>목표는 %1입니다. 물을 최소 얼마나 옮겨야 할까요?</translation>
    </message>
    <message>
        <source>%1 of water moved</source>
        <translation>옮긴 물 %1</translation>
    </message>
    <message>
        <source>Get half of %1 into each of two jugs.</source>
        <translation>두 물통에 각각 %1의 절반을 담으세요.</translation>
    </message>
    <message>
        <source>The input goes on after the line of zeros that ends it.</source>
        <translation>입력의 끝을 뜻하는 0의 줄 뒤에도 입력이 이어집니다.</translation>
    </message>
    <message>
        <source>The input must end with the line %1, which is missing.</source>
        <translation>입력은 %1 줄로 끝나야 하는데 그 줄이 없습니다.</translation>
    </message>
    <message>
        <source>The number of cases</source>
        <translation>케이스 수</translation>
    </message>
    <message>
        <source>The case above this line has only %1 of its %2 numbers.</source>
        <translation>이 줄 위의 케이스에는 수 %2개 중 %1개만 있습니다.</translation>
    </message>
    <message>
        <source>This is a second case, but the number of cases is missing. Put it on the first line.</source>
        <translation>두 번째 케이스인데 케이스 수가 없습니다. 첫 줄에 적으세요.</translation>
    </message>
    <message>
        <source>The count on line %1 is %2, but this is one case more.</source>
        <translation>%1번째 줄의 케이스 수는 %2인데, 케이스가 하나 더 있습니다.</translation>
    </message>
    <message>
        <source>The count is %1, but the number of cases that follow is %2.</source>
        <translation>케이스 수는 %1인데, 뒤따르는 케이스는 %2개입니다.</translation>
    </message>
    <message>
        <source>The count is %1, but the input ends in the middle of case %3.</source>
        <translation>케이스 수는 %1인데, 입력이 %3번째 케이스 도중에 끝납니다.</translation>
    </message>
    <message>
        <source>%1 is due here, not &quot;%2&quot;.</source>
        <translation>여기에는 &quot;%2&quot;이(가) 아니라 %1이(가) 와야 합니다.</translation>
    </message>
    <message>
        <source>Case %1: %2</source>
        <translation>케이스 %1: %2</translation>
    </message>
    <message>
        <source>First see that your program makes each of these moves, with the same result. If it does, look at its order: a search that skips the states it has seen must come to each by the shortest way first, as breadth-first does.</source>
        <translation>먼저 프로그램이 이 동작들을 모두 같은 결과로 수행하는지 확인하세요. 그렇다면 탐색 순서를 살펴보세요. 이미 본 상태를 건너뛰는 탐색은 너비 우선 탐색처럼 각 상태에 가장 짧은 길로 먼저 도착해야 합니다.</translation>
    </message>
    <message>
        <source>No</source>
        <translation>아니요</translation>
    </message>
    <message>
        <source>Yes, in %1</source>
        <translation>예, %1이면 됨</translation>
    </message>
    <message>
        <source>No way</source>
        <translation>방법 없음</translation>
    </message>
    <message>
        <source>There is no check for LeetCode 365, because the site shows the failing case itself. Paste that case under Judge input, in the window.</source>
        <translation>LeetCode 365는 사이트가 틀린 케이스를 직접 보여 주므로 검사가 없습니다. 그 케이스를 창의 문제 입력 칸에 붙여 넣으세요.</translation>
    </message>
    <message>
        <source>Closest: %1 · poured: %2</source>
        <translation>가장 가까운 양: %1 · 부은 양: %2</translation>
    </message>
    <message>
        <source>Your answer says off by %1, but within %3 no total is closer than %2, which is off by %4.</source>
        <translation>내 답은 차이가 %1이라는 것이지만, %3 안에는 %4만큼 차이 나는 합 %2보다 가까운 합이 없습니다.</translation>
    </message>
    <message>
        <source>Your answer says off by %1, but the total can be exactly %2, after %3.</source>
        <translation>내 답은 차이가 %1이라는 것이지만, %3 만에 합을 정확히 %2(으)로 만들 수 있습니다.</translation>
    </message>
    <message>
        <source>Your answer says off by %1, but the total can be %2, after %3, which is off by only %4.</source>
        <translation>내 답은 차이가 %1이라는 것이지만, %3 만에 합을 %2(으)로 만들 수 있고 그 차이는 %4뿐입니다.</translation>
    </message>
    <message>
        <source>%1 also finds a way that moves %2 of water.</source>
        <translation>%1도 물을 %2만큼 옮기는 길을 찾습니다.</translation>
    </message>
    <message>
        <source>%1 finds a way that moves %2 of water; %3 is enough.</source>
        <translation>%1은(는) 물을 %2만큼 옮기는 길을 찾지만, %3이면 충분합니다.</translation>
    </message>
    <message>
        <source>It is right on all %1 inputs tried whose numbers are below %2.</source>
        <translation>수가 모두 %2보다 작은 입력 %1개에서는 모두 맞습니다.</translation>
    </message>
    <message>
        <source>See that it stops at the end of the input. There, scanf returns EOF, not 0.</source>
        <translation>입력의 끝에서 멈추는지 확인하세요. 그때 scanf는 0이 아니라 EOF를 반환합니다.</translation>
    </message>
    <message>
        <source>The last line of the input, %1, is not a case. See that it stops there, and prints nothing for it.</source>
        <translation>입력의 마지막 줄 %1은(는) 케이스가 아닙니다. 거기서 아무것도 출력하지 않고 멈추는지 확인하세요.</translation>
    </message>
    <message>
        <source>It prints nothing. If it writes through a buffer or to a file, see that this is flushed or closed.</source>
        <translation>아무것도 출력하지 않습니다. 버퍼나 파일에 쓴다면 flush하거나 닫았는지 확인하세요.</translation>
    </message>
    <message>
        <source>The output is right but for its spaces or line breaks.</source>
        <translation>공백이나 줄 바꿈만 빼면 출력이 맞습니다.</translation>
    </message>
    <message>
        <source>The output is right but for its capital letters.</source>
        <translation>대소문자만 빼면 출력이 맞습니다.</translation>
    </message>
    <message>
        <source>Case %1 has no answer. See how the cases are read, and what is carried over from one to the next.</source>
        <translation>케이스 %1의 답이 없습니다. 케이스를 어떻게 읽는지, 다음 케이스로 무엇이 넘어가는지 살펴보세요.</translation>
    </message>
    <message>
        <source>too much output (over %1 MB), which begins: %2</source>
        <translation>출력 초과(%1 MB 넘음). 첫 부분: %2</translation>
    </message>
    <message>
        <source>Where there is no way, this judge wants %1.</source>
        <translation>방법이 없을 때 이 저지는 %1을(를) 원합니다.</translation>
    </message>
    <message>
        <source>Your first line gives the water moved as %1, but the list moves %2.</source>
        <translation>첫 줄에는 옮긴 물이 %1이라고 했는데 목록은 %2만큼 옮깁니다.</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>Water in %1</source>
        <translation>%1의 양</translation>
    </message>
    <message>
        <source>C holds the rest: %1 − A − B</source>
        <translation>나머지는 C에: %1 − A − B</translation>
    </message>
    <message>
        <source>Jugs at %1</source>
        <translation>%1의 물통</translation>
    </message>
    <message>
        <source>seen (its layer)</source>
        <translation>방문함(층 번호)</translation>
    </message>
    <message>
        <source>seen (first layer)</source>
        <translation>방문함(첫 층)</translation>
    </message>
    <message>
        <source>in the queue</source>
        <translation>큐에 있음</translation>
    </message>
    <message>
        <source>not seen yet</source>
        <translation>방문 전</translation>
    </message>
    <message>
        <source>shortest path</source>
        <translation>최단 경로</translation>
    </message>
    <message>
        <source>you</source>
        <translation>현재 위치</translation>
    </message>
    <message>
        <source>your trail</source>
        <translation>지나온 길</translation>
    </message>
    <message>
        <source>share seen</source>
        <translation>방문 비율</translation>
    </message>
    <message>
        <source>The search has %1 steps, so %2 were sampled evenly.</source>
        <translation>탐색이 %1단계여서 %2단계를 고르게 뽑았습니다.</translation>
    </message>
    <message>
        <source>en</source>
        <translation>ko</translation>
    </message>
    <message>
        <source>Moves left: %1.</source>
        <translation>남은 동작: %1번.</translation>
    </message>
    <message>
        <source>Laying out the grid on the new axes…</source>
        <translation>새 축으로 격자를 배치하는 중…</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>메모리가 부족합니다.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 외 %2개</translation>
    </message>
    <message>
        <source>The goal %1 turns up in this layer, so no way to it is shorter than %2.</source>
        <translation>목표 %1 상태가 이 층에서 나오므로 %2보다 짧은 길은 없습니다.</translation>
    </message>
    <message>
        <source>This layer is at the move limit, so its states are tested but not expanded.</source>
        <translation>이 층은 동작 제한에 닿았으므로 상태를 검사만 하고 확장하지 않습니다.</translation>
    </message>
    <message>
        <source>One move from layer %1 reaches %2 for the first time.</source>
        <translation>%1층에서 한 번 움직여 %2에 처음 도달합니다.</translation>
    </message>
    <message>
        <source>%1 turns %2 into %3</source>
        <translation>%2에서 %1로 %3</translation>
    </message>
    <message>
        <source>%1 gives %2, which is new and joins the queue.</source>
        <translation>%1의 결과는 %2입니다. 새 상태이므로 큐에 넣습니다.</translation>
    </message>
    <message>
        <source>%1 gives %2, which has been seen already.</source>
        <translation>%1의 결과는 %2입니다. 이미 방문한 상태입니다.</translation>
    </message>
    <message>
        <source>%1 changes nothing.</source>
        <translation>%1로는 아무것도 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>You are at %1</source>
        <translation>현재 위치 %1</translation>
    </message>
    <message>
        <source>The queue is empty</source>
        <translation>큐가 비었습니다</translation>
    </message>
    <message>
        <source>Taking %1 from layer %2</source>
        <translation>%2층의 %1 꺼내기</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>탐색 시작</translation>
    </message>
    <message>
        <source>Layer 0: the start</source>
        <translation>0층: 시작</translation>
    </message>
    <message>
        <source>Layer %1: 1 new state</source>
        <translation>%1층: 새 상태 1개</translation>
    </message>
    <message>
        <source>Layer %1: %2 new states</source>
        <translation>%1층: 새 상태 %2개</translation>
    </message>
    <message>
        <source>Nothing is left to try. States seen: %1.</source>
        <translation>더 시도할 것이 없습니다. 방문한 상태: %1개.</translation>
    </message>
    <message>
        <source>The queue begins with the start, %1, at distance 0.</source>
        <translation>거리가 0인 시작 상태 %1 하나를 큐에 넣고 시작합니다.</translation>
    </message>
    <message>
        <source>It is at the move limit, so it is tested but not expanded.</source>
        <translation>동작 제한에 닿았으므로 검사만 하고 확장하지 않습니다.</translation>
    </message>
    <message>
        <source>new</source>
        <translation>새 상태</translation>
    </message>
    <message>
        <source>already seen</source>
        <translation>이미 방문함</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>변화 없음</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>No state that the search reaches has these amounts.</source>
        <translation>도달하는 상태 중에 이런 양은 없습니다.</translation>
    </message>
    <message>
        <source>States here: %1. The first is %2.</source>
        <translation>이 칸의 상태: %1개. 첫 상태는 %2입니다.</translation>
    </message>
    <message>
        <source>Layer %1: %2 from %3</source>
        <translation>%1층: %3에서 %2</translation>
    </message>
    <message>
        <source>The search has not come this far yet.</source>
        <translation>탐색이 아직 여기까지 오지 않았습니다.</translation>
    </message>
    <message>
        <source>Amounts in the answer</source>
        <translation>답에 들어 있는 양</translation>
    </message>
    <message>
        <source>Choose one to see its path.</source>
        <translation>하나를 고르면 경로가 보입니다.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>답</translation>
    </message>
    <message>
        <source>Searching: %1 states and %2 layers so far.</source>
        <translation>탐색 중: 지금까지 상태 %1개, %2층.</translation>
    </message>
    <message>
        <source>Correct the input to see the answer.</source>
        <translation>입력을 고치면 답이 보입니다.</translation>
    </message>
    <message>
        <source>Hidden while you play.</source>
        <translation>직접 푸는 동안은 숨깁니다.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>게임이 끝났습니다.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>탐색 중…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Path to %1, in layer %2</source>
        <translation>%1까지의 경로 (%2층)</translation>
    </message>
    <message>
        <source>More</source>
        <translation>더 보기</translation>
    </message>
    <message>
        <source>Show this case</source>
        <translation>이 입력 보기</translation>
    </message>
    <message>
        <source>Check my program</source>
        <translation>내 프로그램 검사</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>프로그램</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>자세한 내용</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>고르기…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Cannot check</source>
        <translation>검사할 수 없음</translation>
    </message>
    <message>
        <source>Find the input that breaks it</source>
        <translation>반례 찾기</translation>
    </message>
    <message>
        <source>Choose or drop your solution. Decant builds it, runs it on hundreds of inputs within the judge&apos;s limits, and shrinks the first that it gets wrong. It runs with your own rights, so check only programs that you trust.</source>
        <translation>풀이 파일을 고르거나 끌어다 놓으세요. Decant가 빌드한 뒤 문제의 제한 안에서 입력 수백 개를 돌려 보고, 처음 틀린 입력을 작게 줄입니다. 사용자의 권한으로 실행되므로 믿을 수 있는 프로그램만 검사하세요.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>검사</translation>
    </message>
    <message>
        <source>Choose your program</source>
        <translation>프로그램 고르기</translation>
    </message>
    <message>
        <source>Source files</source>
        <translation>소스 파일</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>취소됨</translation>
    </message>
    <message>
        <source>Cannot build</source>
        <translation>빌드할 수 없음</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>검사 중…</translation>
    </message>
    <message>
        <source>Building the program.</source>
        <translation>프로그램을 빌드하고 있습니다.</translation>
    </message>
    <message>
        <source>Cases tried: %1.</source>
        <translation>시도한 입력: %1개.</translation>
    </message>
    <message>
        <source>An input fails. Looking for a smaller one.</source>
        <translation>틀리는 입력을 찾았습니다. 더 작은 입력을 찾는 중입니다.</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>다시 검사</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>알고리즘</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>단축키</translation>
    </message>
    <message>
        <source>About Decant</source>
        <translation>Decant 정보</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>열기…</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>예제</translation>
    </message>
    <message>
        <source>Paste a judge&apos;s input</source>
        <translation>문제 입력 붙여넣기</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>내보내기…</translation>
    </message>
    <message>
        <source>Copy the path</source>
        <translation>경로 복사</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>그림 복사</translation>
    </message>
    <message>
        <source>Copy the output for all cases</source>
        <translation>모든 케이스의 출력 복사</translation>
    </message>
    <message>
        <source>Make pictures dark</source>
        <translation>그림을 어둡게 만들기</translation>
    </message>
    <message>
        <source>Check my program…</source>
        <translation>내 프로그램 검사…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>끝내기</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>탐색(&amp;S)</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>재생 또는 일시 정지</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>다음 단계</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>이전 단계</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>첫 단계</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>마지막 단계</translation>
    </message>
    <message>
        <source>Jump to the answer</source>
        <translation>답으로 이동</translation>
    </message>
    <message>
        <source>Next move of the path</source>
        <translation>경로의 다음 동작</translation>
    </message>
    <message>
        <source>Previous move of the path</source>
        <translation>경로의 이전 동작</translation>
    </message>
    <message>
        <source>Step by layer</source>
        <translation>층 단위로 진행</translation>
    </message>
    <message>
        <source>Step by state</source>
        <translation>상태 단위로 진행</translation>
    </message>
    <message>
        <source>Step by move</source>
        <translation>동작 단위로 진행</translation>
    </message>
    <message>
        <source>Cancel, or select the answer again</source>
        <translation>취소 또는 답 다시 선택</translation>
    </message>
    <message>
        <source>Try it yourself</source>
        <translation>직접 풀어 보기</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>확대</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>축소</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>맞춤</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>발표</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>테마</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>시스템 설정대로</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>밝게</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>어둡게</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>되돌리기</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>채우기</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>비우기</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>처음부터</translation>
    </message>
    <message>
        <source>Jug on the horizontal axis</source>
        <translation>가로축의 물통</translation>
    </message>
    <message>
        <source>Jug on the vertical axis</source>
        <translation>세로축의 물통</translation>
    </message>
    <message>
        <source>Correct the input to see the search.</source>
        <translation>입력을 고치면 탐색이 보입니다.</translation>
    </message>
    <message>
        <source>There is no picture.</source>
        <translation>그림이 없습니다.</translation>
    </message>
    <message>
        <source>The search</source>
        <translation>탐색</translation>
    </message>
    <message>
        <source>Step forward or back</source>
        <translation>다음 또는 이전 단계</translation>
    </message>
    <message>
        <source>First or last step</source>
        <translation>첫 또는 마지막 단계</translation>
    </message>
    <message>
        <source>Step by layer, state or move</source>
        <translation>층, 상태, 동작 단위로 진행</translation>
    </message>
    <message>
        <source>Walk the path</source>
        <translation>경로 따라가기</translation>
    </message>
    <message>
        <source>Move the selection</source>
        <translation>선택 옮기기</translation>
    </message>
    <message>
        <source>Open the selected cell&apos;s menu</source>
        <translation>선택한 칸의 메뉴 열기</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>화면 옮기기</translation>
    </message>
    <message>
        <source>Zoom in, zoom out, fit</source>
        <translation>확대, 축소, 맞춤</translation>
    </message>
    <message>
        <source>Open a saved path or a judge&apos;s input</source>
        <translation>저장한 경로나 문제 입력 열기</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Start or stop playing</source>
        <translation>직접 풀기 시작 또는 그만두기</translation>
    </message>
    <message>
        <source>Choose a jug, then the jug to pour into</source>
        <translation>물통을 고른 뒤 부을 물통 고르기</translation>
    </message>
    <message>
        <source>Fill or empty the chosen jug</source>
        <translation>고른 물통 채우기 또는 비우기</translation>
    </message>
    <message>
        <source>Undo, restart</source>
        <translation>되돌리기, 처음부터</translation>
    </message>
    <message>
        <source>Watch breadth-first search solve water-jug puzzles.</source>
        <translation>너비 우선 탐색이 물통 퍼즐을 푸는 모습을 봅니다.</translation>
    </message>
    <message>
        <source>MIT licence. Built with Qt %1 and giflib.</source>
        <translation>MIT 라이선스. Qt %1 및 giflib으로 만들었습니다.</translation>
    </message>
    <message>
        <source>Jugs</source>
        <translation>물통</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>경로</translation>
    </message>
    <message>
        <source>No path leads to the goal. Click any state to see the path to it.</source>
        <translation>목표로 가는 경로가 없습니다. 상태를 누르면 그곳까지의 경로가 보입니다.</translation>
    </message>
    <message>
        <source>outside the judge&apos;s limits</source>
        <translation>문제의 제한을 벗어남</translation>
    </message>
    <message>
        <source>Judge input</source>
        <translation>문제 입력</translation>
    </message>
    <message>
        <source>As one line</source>
        <translation>한 줄 표기</translation>
    </message>
    <message>
        <source>Pour</source>
        <translation>붓기</translation>
    </message>
    <message>
        <source>Stop playing</source>
        <translation>그만 풀기</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>큐</translation>
    </message>
    <message>
        <source>front first</source>
        <translation>앞에서부터</translation>
    </message>
    <message>
        <source>Path to %1</source>
        <translation>%1까지의 경로</translation>
    </message>
    <message>
        <source>Your moves</source>
        <translation>내 동작</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>탐색 끝</translation>
    </message>
    <message>
        <source>Layer %1 of %2</source>
        <translation>%1층 / %2층</translation>
    </message>
    <message>
        <source>%1 of %2 states</source>
        <translation>상태 %1 / %2</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>타임라인</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>%1 내보내는 중…</translation>
    </message>
    <message>
        <source>The clipboard takes at most %1 moves. Export this path instead.</source>
        <translation>클립보드에는 동작을 최대 %1번 담을 수 있습니다. 이 경로는 내보내기를 쓰세요.</translation>
    </message>
    <message>
        <source>The path is on the clipboard.</source>
        <translation>경로를 클립보드에 복사했습니다.</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>그림을 클립보드에 복사했습니다.</translation>
    </message>
    <message>
        <source>Too long to copy. decant-cli solve prints it.</source>
        <translation>너무 길어서 복사할 수 없습니다. decant-cli solve로 출력하세요.</translation>
    </message>
    <message>
        <source>The output for all %1 cases is on the clipboard.</source>
        <translation>케이스 %1개의 출력을 모두 클립보드에 복사했습니다.</translation>
    </message>
    <message>
        <source>%1 exists. Replace it?</source>
        <translation>%1 파일이 이미 있습니다. 바꿀까요?</translation>
    </message>
    <message>
        <source>The export was cancelled; nothing was written.</source>
        <translation>내보내기를 취소했습니다. 아무것도 쓰지 않았습니다.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 파일을 저장했습니다.</translation>
    </message>
    <message>
        <source>Step by</source>
        <translation>진행 단위</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>층</translation>
    </message>
    <message>
        <source>State</source>
        <translation>상태</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>동작</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>파일이 바뀌었습니다</translation>
    </message>
    <message>
        <source>Check again to judge it as it is now.</source>
        <translation>지금 내용으로 채점하려면 다시 검사하세요.</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1 · %2 기준</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>다시 실행</translation>
    </message>
    <message>
        <source>Problem panel</source>
        <translation>문제 패널</translation>
    </message>
    <message>
        <source>Path panel</source>
        <translation>경로 패널</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>바꾸기</translation>
    </message>
    <message>
        <source>Choose another name</source>
        <translation>다른 이름 고르기</translation>
    </message>
    <message>
        <source>Fold or show a side panel</source>
        <translation>옆 패널 접기 또는 펴기</translation>
    </message>
    <message>
        <source>Inputs and files</source>
        <translation>입력과 파일</translation>
    </message>
    <message>
        <source>Undo or redo a change of input</source>
        <translation>입력 변경 되돌리기, 다시 실행</translation>
    </message>
    <message>
        <source>The language will change when the export ends.</source>
        <translation>내보내기가 끝나면 언어가 바뀝니다.</translation>
    </message>
    <message>
        <source>%1 is still being exported. If you quit now, it will not be written.</source>
        <translation>%1을(를) 아직 내보내는 중입니다. 지금 끝내면 파일이 저장되지 않습니다.</translation>
    </message>
    <message>
        <source>Keep exporting</source>
        <translation>계속 내보내기</translation>
    </message>
    <message>
        <source>Show the problem panel</source>
        <translation>문제 패널 펴기</translation>
    </message>
    <message>
        <source>Show the path panel</source>
        <translation>경로 패널 펴기</translation>
    </message>
    <message>
        <source>Searched as far as layer %1</source>
        <translation>%1층까지 탐색함</translation>
    </message>
    <message>
        <source>Still at %1, in layer %2</source>
        <translation>%2층의 %1 상태에서 계속</translation>
    </message>
    <message>
        <source>Past the goal · %1</source>
        <translation>목표 이후 · %1</translation>
    </message>
    <message>
        <source>The program has returned %1; Decant is showing the rest.</source>
        <translation>프로그램은 이미 답(%1)을 반환했고, 나머지는 Decant가 보여 주는 것입니다.</translation>
    </message>
    <message>
        <source>No state found so far has these amounts.</source>
        <translation>지금까지 찾은 상태 중에는 이런 양이 없습니다.</translation>
    </message>
    <message>
        <source>Click any state to see the path to it.</source>
        <translation>아무 상태나 클릭하면 그곳까지의 경로를 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>The search stays hidden while you play.</source>
        <translation>직접 푸는 동안 탐색은 숨겨집니다.</translation>
    </message>
    <message>
        <source>the goal&apos;s cell</source>
        <translation>목표의 칸</translation>
    </message>
    <message>
        <source>cell of the %1</source>
        <translation>%1의 칸</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 또는 %2</translation>
    </message>
    <message>
        <source>%1 (%2 of %3 moves)</source>
        <translation>%1 (%3번 중 %2번)</translation>
    </message>
    <message>
        <source>where you were (move number)</source>
        <translation>지나온 곳 (동작 번호)</translation>
    </message>
    <message>
        <source>states in the cell</source>
        <translation>칸의 상태 수</translation>
    </message>
    <message>
        <source>just taken</source>
        <translation>방금 꺼냄</translation>
    </message>
    <message>
        <source>new move</source>
        <translation>새 동작</translation>
    </message>
    <message>
        <source>earlier move</source>
        <translation>이전 동작</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>선택됨</translation>
    </message>
    <message>
        <source>Search on</source>
        <translation>계속 탐색</translation>
    </message>
    <message>
        <source>The goal lies too far for the search, which may find only %1 states.</source>
        <translation>목표가 너무 멀어 탐색으로는 닿을 수 없습니다. 탐색은 상태를 %1개까지만 찾을 수 있습니다.</translation>
    </message>
    <message>
        <source>not seen yet (only some shown)</source>
        <translation>아직 못 봄 (일부만 표시)</translation>
    </message>
    <message>
        <source>%1+arrows</source>
        <translation>%1+화살표</translation>
    </message>
    <message>
        <source>Nothing is left to try within the move limit. States seen: %1.</source>
        <translation>동작 횟수 제한 안에서는 더 시도할 것이 없습니다. 본 상태: %1개.</translation>
    </message>
    <message>
        <source>The program returns its answer.</source>
        <translation>프로그램은 답을 반환합니다.</translation>
    </message>
    <message>
        <source>States seen so far: %1. There is more to search.</source>
        <translation>지금까지 본 상태: %1개. 탐색할 것이 더 남아 있습니다.</translation>
    </message>
    <message>
        <source>H gives a hint, Backspace undoes, and T stops.</source>
        <translation>H는 힌트, Backspace는 되돌리기, T는 그만하기입니다.</translation>
    </message>
    <message>
        <source>seen (water to its first state)</source>
        <translation>방문함(첫 상태까지 옮긴 물)</translation>
    </message>
    <message>
        <source>seen (layer of its first state)</source>
        <translation>방문함(첫 상태의 층)</translation>
    </message>
    <message>
        <source>holds a waiting state</source>
        <translation>기다리는 상태가 있음</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>외 %1개</translation>
    </message>
    <message>
        <source>Layers %1 to %2</source>
        <translation>%1층부터 %2층까지</translation>
    </message>
    <message>
        <source>Close the group</source>
        <translation>묶음 닫기</translation>
    </message>
    <message>
        <source>taken</source>
        <translation>꺼냄</translation>
    </message>
    <message>
        <source>replaced</source>
        <translation>대체됨</translation>
    </message>
    <message>
        <source>water so far</source>
        <translation>지금까지 옮긴 물</translation>
    </message>
    <message>
        <source>group with waiting states</source>
        <translation>대기 중인 상태가 있는 묶음</translation>
    </message>
    <message>
        <source>move</source>
        <translation>동작</translation>
    </message>
    <message>
        <source>This step gave the state another parent.</source>
        <translation>이 단계에서 상태의 부모가 바뀌었습니다.</translation>
    </message>
    <message>
        <source>It is waiting to be taken.</source>
        <translation>꺼내기를 기다리고 있습니다.</translation>
    </message>
    <message>
        <source>It has just been taken.</source>
        <translation>방금 꺼냈습니다.</translation>
    </message>
    <message>
        <source>It has been taken.</source>
        <translation>이미 꺼냈습니다.</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>%1층</translation>
    </message>
    <message>
        <source>1 state</source>
        <translation>상태 1개</translation>
    </message>
    <message>
        <source>%1 states</source>
        <translation>상태 %1개</translation>
    </message>
    <message>
        <source>%1 in layer %2</source>
        <translation>%2층의 %1</translation>
    </message>
    <message>
        <source>Taken: %1. Waiting: %2.</source>
        <translation>꺼냄: %1. 대기: %2.</translation>
    </message>
    <message>
        <source>Click to open the group.</source>
        <translation>클릭하면 묶음이 열립니다.</translation>
    </message>
    <message>
        <source>No other search</source>
        <translation>다른 탐색 없음</translation>
    </message>
    <message>
        <source>Next search</source>
        <translation>다음 탐색</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>격자</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>트리</translation>
    </message>
    <message>
        <source>Switch between grid and tree</source>
        <translation>격자와 트리 전환</translation>
    </message>
    <message>
        <source>The picture</source>
        <translation>그림</translation>
    </message>
    <message>
        <source>Side by side with</source>
        <translation>나란히 비교</translation>
    </message>
    <message>
        <source>Choose the search</source>
        <translation>탐색 고르기</translation>
    </message>
    <message>
        <source>Versus %1</source>
        <translation>%1 비교</translation>
    </message>
    <message>
        <source>Picture of the search</source>
        <translation>탐색 그림</translation>
    </message>
    <message>
        <source>%1 has no answer so far.</source>
        <translation>%1 탐색은 아직 답을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>가장 적은 동작</translation>
    </message>
    <message>
        <source>Least water</source>
        <translation>가장 적은 물</translation>
    </message>
    <message>
        <source>%1 · has returned %2</source>
        <translation>%1 · %2 반환함</translation>
    </message>
    <message>
        <source>%1 is next.</source>
        <translation>다음은 %1입니다.</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>%1단계</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>전체 %1</translation>
    </message>
    <message>
        <source>%1 taken</source>
        <translation>%1개 꺼냄</translation>
    </message>
    <message>
        <source>%1 of %2 seen</source>
        <translation>%2개 중 %1개 방문</translation>
    </message>
    <message>
        <source>The higher a bar, the more states wait. A triangle marks the answer.</source>
        <translation>막대가 높을수록 기다리는 상태가 많습니다. 삼각형은 답을 찾은 곳입니다.</translation>
    </message>
    <message>
        <source>At first only the start, %1, waits in %2.</source>
        <translation>처음에는 시작 상태 %1만 %2에 있습니다.</translation>
    </message>
    <message>
        <source>%1 gives %2 with water %3. It is new and joins the heap.</source>
        <translation>%1 → %2, 옮긴 물 %3. 새 상태이므로 힙에 넣습니다.</translation>
    </message>
    <message>
        <source>%1 gives %2 with water %3, which is no cheaper than the way that it has.</source>
        <translation>%1 → %2, 옮긴 물 %3. 이미 있는 경로보다 적지 않습니다.</translation>
    </message>
    <message>
        <source>%1 gives %2 with water %3. It was waiting with %4, so this way takes the old one&apos;s place.</source>
        <translation>%1 → %2, 옮긴 물 %3. 기다리던 경로는 %4만큼 옮겼으므로 이 경로로 바꿉니다.</translation>
    </message>
    <message>
        <source>%1 gives %2, which is waiting already. It moves to the top, with this state as its parent.</source>
        <translation>%1 → %2. 이미 기다리던 상태이므로 지금 상태를 부모로 삼아 맨 위로 올립니다.</translation>
    </message>
    <message>
        <source>%1 gives %2, which is new and goes on top of the stack.</source>
        <translation>%1 → %2. 새 상태이므로 스택 맨 위에 넣습니다.</translation>
    </message>
    <message>
        <source>%1 gives %2, which has been taken already.</source>
        <translation>%1 → %2. 이미 꺼낸 상태입니다.</translation>
    </message>
    <message>
        <source>No move leads anywhere new, so nothing joins %1.</source>
        <translation>새 상태로 가는 동작이 없어 %1에 새로 들어가는 것이 없습니다.</translation>
    </message>
    <message>
        <source>Its moves add %1 to %2.</source>
        <translation>%2에 새로 넣는 상태: %1.</translation>
    </message>
    <message>
        <source>The last way has ended, so the search has gone back to %1.</source>
        <translation>가던 길이 끝나 %1 상태로 되돌아왔습니다.</translation>
    </message>
    <message>
        <source>Taking %1, with %2</source>
        <translation>%1 꺼내기(%2)</translation>
    </message>
    <message>
        <source>Still at %1, with %2</source>
        <translation>계속 %1에서(%2)</translation>
    </message>
    <message>
        <source>States taken so far: %1</source>
        <translation>지금까지 꺼낸 상태: %1개</translation>
    </message>
    <message>
        <source>This way has %1.</source>
        <translation>이 경로: %1.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>참</translation>
    </message>
    <message>
        <source>no</source>
        <translation>거짓</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>스택</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>힙</translation>
    </message>
    <message>
        <source>top first</source>
        <translation>맨 위부터</translation>
    </message>
    <message>
        <source>least water + estimate first</source>
        <translation>물 + 추정치가 적은 순</translation>
    </message>
    <message>
        <source>least water first</source>
        <translation>물이 적은 순</translation>
    </message>
    <message>
        <source>The stack is empty</source>
        <translation>스택이 비었습니다</translation>
    </message>
    <message>
        <source>The heap is empty</source>
        <translation>힙이 비었습니다</translation>
    </message>
    <message>
        <source>on the stack</source>
        <translation>스택에 있음</translation>
    </message>
    <message>
        <source>in the heap</source>
        <translation>힙에 있음</translation>
    </message>
    <message>
        <source>depth-first path</source>
        <translation>깊이 우선 경로</translation>
    </message>
    <message>
        <source>least-water path</source>
        <translation>물이 가장 적은 경로</translation>
    </message>
    <message>
        <source>cheaper way</source>
        <translation>더 싼 경로</translation>
    </message>
    <message>
        <source>to the top</source>
        <translation>맨 위로</translation>
    </message>
    <message>
        <source>already taken</source>
        <translation>이미 꺼냄</translation>
    </message>
    <message>
        <source>no cheaper</source>
        <translation>더 싸지 않음</translation>
    </message>
    <message>
        <source>%1: a queue</source>
        <translation>%1: 큐</translation>
    </message>
    <message>
        <source>%1: a stack</source>
        <translation>%1: 스택</translation>
    </message>
    <message>
        <source>%1: a heap</source>
        <translation>%1: 힙</translation>
    </message>
    <message>
        <source>A* adds to the water so far an estimate of what is left, and so heads for the goal.</source>
        <translation>A*는 옮긴 물에 남은 양의 추정치를 더해 목표 쪽으로 나아갑니다.</translation>
    </message>
    <message>
        <source>Breadth-first finishes each layer before the next, so it finds the fewest moves.</source>
        <translation>너비 우선은 한 층을 끝낸 뒤 다음 층으로 가므로 가장 적은 동작을 찾습니다.</translation>
    </message>
    <message>
        <source>Depth-first follows one way to its end before it tries another.</source>
        <translation>깊이 우선은 한 길을 끝까지 간 뒤에 다른 길을 시도합니다.</translation>
    </message>
    <message>
        <source>Dijkstra takes the state with the least water so far, so it finds the least water.</source>
        <translation>다익스트라는 옮긴 물이 가장 적은 상태부터 꺼내므로 가장 적은 물의 양을 찾습니다.</translation>
    </message>
    <message>
        <source>water %1</source>
        <translation>물 %1</translation>
    </message>
    <message>
        <source>water %1 + estimate %2</source>
        <translation>물 %1 + 추정치 %2</translation>
    </message>
    <message>
        <source>Both searches have reached the goal</source>
        <translation>두 탐색 모두 목표에 닿았습니다</translation>
    </message>
    <message>
        <source>Both searches have ended</source>
        <translation>두 탐색 모두 끝났습니다</translation>
    </message>
    <message>
        <source>%1 has ended; %2 goes on</source>
        <translation>%1 탐색은 끝났고, %2 탐색은 계속합니다</translation>
    </message>
    <message>
        <source>Two searches on one cursor</source>
        <translation>한 커서로 움직이는 두 탐색</translation>
    </message>
    <message>
        <source>Both searches begin at %1</source>
        <translation>두 탐색 모두 %1에서 시작합니다</translation>
    </message>
    <message>
        <source>Each search has taken 1 state</source>
        <translation>두 탐색이 상태를 1개씩 꺼냈습니다</translation>
    </message>
    <message>
        <source>Each search has taken %1 states</source>
        <translation>두 탐색이 상태를 %1개씩 꺼냈습니다</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>동작</translation>
    </message>
    <message>
        <source>Water moved</source>
        <translation>옮긴 물</translation>
    </message>
    <message>
        <source>States taken</source>
        <translation>꺼낸 상태</translation>
    </message>
    <message>
        <source>Returns</source>
        <translation>반환값</translation>
    </message>
    <message>
        <source>Hide the future</source>
        <translation>미래 숨기기</translation>
    </message>
    <message>
        <source>Show only what the search knows at this step.</source>
        <translation>탐색이 이 단계에서 아는 것만 보여 줍니다.</translation>
    </message>
    <message>
        <source>What am I seeing?</source>
        <translation>화면 안내</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>답 보기</translation>
    </message>
    <message>
        <source>The search has not found it yet. Step on to find out.</source>
        <translation>탐색이 아직 답을 찾지 못했습니다. 계속 진행해 보세요.</translation>
    </message>
    <message>
        <source>The path appears when the search returns. Click a state that it has seen for the path to that one.</source>
        <translation>경로는 탐색이 답을 반환할 때 나타납니다. 방문한 상태를 클릭하면 그 상태까지의 경로를 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 seen</source>
        <translation>%1개 방문</translation>
    </message>
    <message>
        <source>Not seen so far.</source>
        <translation>아직 방문하지 않았습니다.</translation>
    </message>
    <message>
        <source>The first state seen here is %1.</source>
        <translation>여기서 처음 방문한 상태는 %1입니다.</translation>
    </message>
    <message>
        <source>Most moves that change nothing are left out.</source>
        <translation>아무것도 바꾸지 않는 동작은 대부분 생략합니다.</translation>
    </message>
    <message>
        <source>%1 search, drawn by Decant</source>
        <translation>Decant로 그린 %1 탐색</translation>
    </message>
    <message>
        <source>%1 × %2 pixels.</source>
        <translation>%1 × %2 픽셀입니다.</translation>
    </message>
    <message>
        <source>It stays sharp at any size.</source>
        <translation>어떤 크기에서도 선명합니다.</translation>
    </message>
    <message>
        <source>%1 pages of A4. The answers start on page %2.</source>
        <translation>A4 %1쪽입니다. 답은 %2쪽부터 나옵니다.</translation>
    </message>
    <message>
        <source>This is the step at the cursor. The file starts at the first step.</source>
        <translation>현재 단계의 모습입니다. 파일은 첫 단계부터 시작합니다.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Follow the parents back to write the path, and give the answer.</source>
        <translation>부모를 거슬러 올라가 경로를 쓰고 답을 구하세요.</translation>
    </message>
    <message>
        <source>The steps</source>
        <translation>단계별 표</translation>
    </message>
    <message>
        <source>The path and the answer</source>
        <translation>경로와 답</translation>
    </message>
    <message>
        <source>%1 search by hand</source>
        <translation>손으로 푸는 %1 탐색</translation>
    </message>
    <message>
        <source>%1 search: the answers</source>
        <translation>%1 탐색: 정답</translation>
    </message>
    <message>
        <source>Take the state at the front of the queue. Add to the back each state that it leads to and that has not been seen.</source>
        <translation>큐의 맨 앞 상태를 꺼냅니다. 거기서 갈 수 있는 상태 중 아직 방문하지 않은 것을 맨 뒤에 넣습니다.</translation>
    </message>
    <message>
        <source>Take the state on top of the stack. Push each state that it leads to and that has not been taken, the last move first. A state that already waits moves to the top.</source>
        <translation>스택의 맨 위 상태를 꺼냅니다. 거기서 갈 수 있는 상태 중 아직 꺼내지 않은 것을 마지막 동작부터 넣습니다. 이미 기다리는 상태는 맨 위로 옮깁니다.</translation>
    </message>
    <message>
        <source>The estimate is how far the nearest jug is from the goal amount.</source>
        <translation>추정치는 목표량에 가장 가까운 물통과 목표량의 차이입니다.</translation>
    </message>
    <message>
        <source>The estimate is how far the total is from the goal.</source>
        <translation>추정치는 합계와 목표의 차이입니다.</translation>
    </message>
    <message>
        <source>The estimate is how far the worst jug is from its goal amount.</source>
        <translation>추정치는 각 물통과 그 목표량의 차이 중 가장 큰 값입니다.</translation>
    </message>
    <message>
        <source>Give the answer that this search finds.</source>
        <translation>이 탐색이 찾는 답을 쓰세요.</translation>
    </message>
    <message>
        <source>A state lists what each jug holds, from A onwards.</source>
        <translation>상태는 각 물통에 든 물의 양을 A부터 적은 것입니다.</translation>
    </message>
    <message>
        <source>The moves, in order: %1.</source>
        <translation>동작의 순서: %1.</translation>
    </message>
    <message>
        <source>A pour stops when one jug is empty or the other is full.</source>
        <translation>붓기는 한쪽이 비거나 다른 쪽이 가득 차면 멈춥니다.</translation>
    </message>
    <message>
        <source>Try no moves on a state in layer %1.</source>
        <translation>%1층의 상태에서는 동작을 시도하지 않습니다.</translation>
    </message>
    <message>
        <source>Add each new state, and each cheaper way to a waiting state. A tie goes to the one added first.</source>
        <translation>새 상태를 넣고, 기다리는 상태로 가는 더 싼 길을 찾으면 그 상태를 다시 넣습니다. 값이 같으면 먼저 넣은 것을 꺼냅니다.</translation>
    </message>
    <message>
        <source>Draw each state in its layer, with a line from its parent.</source>
        <translation>각 상태를 제 층에 그리고 부모와 선으로 이으세요.</translation>
    </message>
    <message>
        <source>Mark each state that is seen, with an arrow from its parent.</source>
        <translation>방문한 상태를 모두 표시하고 부모에서 오는 화살표를 그리세요.</translation>
    </message>
    <message>
        <source>Fill in a row for each state that is taken. Stop when a goal is taken or no state waits. Some rows will stay empty.</source>
        <translation>상태를 꺼낼 때마다 한 줄씩 채우세요. 목표를 꺼내거나 기다리는 상태가 없으면 멈춥니다. 몇 줄은 비어 있게 됩니다.</translation>
    </message>
    <message>
        <source>Fill in a row for each state that is taken, until no state waits. Some rows will stay empty.</source>
        <translation>기다리는 상태가 없을 때까지 상태를 꺼낼 때마다 한 줄씩 채우세요. 몇 줄은 비어 있게 됩니다.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>꺼낸 상태</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>방문</translation>
    </message>
    <message>
        <source>The search finds no path.</source>
        <translation>이 탐색은 경로를 찾지 못합니다.</translation>
    </message>
    <message>
        <source>The answer to the puzzle: %1.</source>
        <translation>퍼즐의 답: %1.</translation>
    </message>
    <message>
        <source>taken (water so far; later is darker)</source>
        <translation>꺼냄(옮긴 물, 나중일수록 진함)</translation>
    </message>
    <message>
        <source>taken (its layer; later is darker)</source>
        <translation>꺼냄(층 번호, 나중일수록 진함)</translation>
    </message>
    <message>
        <source>named by you</source>
        <translation>내가 답한 상태</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>%1번째</translation>
    </message>
    <message>
        <source>layer %1</source>
        <translation>%1층</translation>
    </message>
    <message>
        <source>goal %1</source>
        <translation>목표 %1</translation>
    </message>
    <message>
        <source>The puzzle</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>%1 in any jug</source>
        <translation>아무 물통에 %1</translation>
    </message>
    <message>
        <source>total %1</source>
        <translation>합 %1</translation>
    </message>
    <message>
        <source>any state</source>
        <translation>아무 상태</translation>
    </message>
    <message>
        <source>Jugs %1</source>
        <translation>물통 %1</translation>
    </message>
    <message>
        <source>start %1</source>
        <translation>시작 %1</translation>
    </message>
    <message>
        <source>fill</source>
        <translation>채우기</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>비우기</translation>
    </message>
    <message>
        <source>pour</source>
        <translation>붓기</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Jugs of %1 start at %2.</source>
        <translation>용량이 %1인 물통이 %2에서 시작합니다.</translation>
    </message>
    <message>
        <source>Jugs of %1 start empty.</source>
        <translation>용량이 %1인 물통이 빈 채로 시작합니다.</translation>
    </message>
    <message>
        <source>Moves: %1.</source>
        <translation>동작: %1.</translation>
    </message>
    <message>
        <source>The limit is %1.</source>
        <translation>제한은 %1입니다.</translation>
    </message>
    <message>
        <source>Each row of the tree is a layer: one more move from the start.</source>
        <translation>트리의 한 줄이 한 층입니다. 층마다 시작에서 한 번 더 움직입니다.</translation>
    </message>
    <message>
        <source>The grid has the water in %1 across, and the water in %2 up.</source>
        <translation>격자의 가로는 %1의 물, 세로는 %2의 물입니다.</translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>풀이</translation>
    </message>
    <message>
        <source>The solution: %1</source>
        <translation>풀이: %1</translation>
    </message>
    <message>
        <source>%1 finds this path:</source>
        <translation>%1 탐색이 찾은 경로:</translation>
    </message>
    <message>
        <source>water so far + estimate</source>
        <translation>옮긴 물 + 추정치</translation>
    </message>
    <message>
        <source>group, or + the rest of it</source>
        <translation>묶음 또는 그 나머지(+)</translation>
    </message>
    <message>
        <source>Quiz me</source>
        <translation>퀴즈 풀기</translation>
    </message>
    <message>
        <source>Table of steps</source>
        <translation>단계 표</translation>
    </message>
    <message>
        <source>The picture alone, cropped close, for LaTeX or a web page.</source>
        <translation>여백을 잘라 낸 그림만 담습니다. LaTeX이나 웹 페이지에 알맞습니다.</translation>
    </message>
    <message>
        <source>The picture with words that say what this step does.</source>
        <translation>그림과 함께 이 단계의 설명을 담습니다.</translation>
    </message>
    <message>
        <source>A page for each step, to show in a lecture.</source>
        <translation>단계마다 한 쪽씩 담습니다. 강의에 알맞습니다.</translation>
    </message>
    <message>
        <source>The search to do by hand, with the answers on their own pages.</source>
        <translation>손으로 풀어 보는 탐색입니다. 답은 다른 쪽에 따로 실립니다.</translation>
    </message>
    <message>
        <source>A frame for each step, for a web page or a chat.</source>
        <translation>단계마다 한 장면씩 담습니다. 웹 페이지나 채팅에 알맞습니다.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>미리 보기</translation>
    </message>
    <message>
        <source>What</source>
        <translation>종류</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>도판</translation>
    </message>
    <message>
        <source>Picture with a caption</source>
        <translation>설명이 있는 그림</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>슬라이드</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>학습지</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>움직이는 GIF</translation>
    </message>
    <message>
        <source>File type</source>
        <translation>파일 형식</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>범위</translation>
    </message>
    <message>
        <source>The whole picture</source>
        <translation>그림 전체</translation>
    </message>
    <message>
        <source>As zoomed</source>
        <translation>확대한 대로</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>In pixels</source>
        <translation>픽셀로 지정</translation>
    </message>
    <message>
        <source>%1 s a step</source>
        <translation>단계마다 %1초</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>너비</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>높이</translation>
    </message>
    <message>
        <source>Click a cell to make the move that leads to it.</source>
        <translation>칸을 누르면 그 칸으로 가는 동작을 합니다.</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>범례</translation>
    </message>
    <message>
        <source>Hidden during the quiz.</source>
        <translation>퀴즈 중에는 숨깁니다.</translation>
    </message>
    <message>
        <source>No more</source>
        <translation>더 없음</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>정답 보기</translation>
    </message>
    <message>
        <source>Another puzzle</source>
        <translation>새 퍼즐</translation>
    </message>
    <message>
        <source>States to choose from</source>
        <translation>고를 수 있는 상태</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>내 답</translation>
    </message>
    <message>
        <source>End the quiz</source>
        <translation>퀴즈 끝내기</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>퀴즈</translation>
    </message>
    <message>
        <source>Question %1 · %2 right so far</source>
        <translation>%1번 문제 · 지금까지 %2개 정답</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>예: %1</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>First %1 steps</source>
        <translation>처음 %1단계</translation>
    </message>
    <message>
        <source>%1 afterwards</source>
        <translation>이후의 %1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>이전</translation>
    </message>
    <message>
        <source>Help → What am I seeing? brings this back.</source>
        <translation>도움말 메뉴에서 이 안내를 다시 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>To pour, click two jugs or type their letters.</source>
        <translation>부으려면 물통 둘을 차례로 누르거나 그 글자를 입력하세요.</translation>
    </message>
    <message>
        <source>To choose a jug, click it or type its letter.</source>
        <translation>물통을 고르려면 누르거나 그 글자를 입력하세요.</translation>
    </message>
    <message>
        <source>↑ fills the chosen jug.</source>
        <translation>↑ 키는 고른 물통을 채웁니다.</translation>
    </message>
    <message>
        <source>↓ empties the chosen jug.</source>
        <translation>↓ 키는 고른 물통을 비웁니다.</translation>
    </message>
    <message>
        <source>No move leads anywhere new.</source>
        <translation>새 상태로 가는 동작이 없습니다.</translation>
    </message>
    <message>
        <source>The search meets %1 again, which moves up the stack with %2 as its parent.</source>
        <translation>다시 만나 %2 상태를 부모로 삼고 위로 올라온 상태: %1.</translation>
    </message>
    <message>
        <source>%1 in place of %2</source>
        <translation>%2 대신 %1</translation>
    </message>
    <message>
        <source>A cheaper way to %1 goes through %2: water %3.</source>
        <translation>%2 상태를 거치는 더 싼 경로가 생긴 상태: %1(물 %3).</translation>
    </message>
    <message>
        <source>Which state is taken next?</source>
        <translation>다음에 꺼낼 상태는?</translation>
    </message>
    <message>
        <source>Which states does %1 add?</source>
        <translation>%1에서 추가되는 상태는?</translation>
    </message>
    <message>
        <source>Your score: %1 of %2</source>
        <translation>점수: %2문제 중 %1개</translation>
    </message>
    <message>
        <source>These wait in %1, in the order in which they came. Click one, or type it.</source>
        <translation>%1에서 기다리는 상태를 들어온 순서대로 보여 줍니다. 클릭하거나 입력하세요.</translation>
    </message>
    <message>
        <source>The search has ended. A question scores if your first try was right.</source>
        <translation>탐색이 끝났습니다. 한 번에 맞힌 문제만 점수가 됩니다.</translation>
    </message>
    <message>
        <source>The search goes on, but the quiz ends here. A question scores if your first try was right.</source>
        <translation>탐색은 계속되지만 퀴즈는 여기서 끝납니다. 한 번에 맞힌 문제만 점수가 됩니다.</translation>
    </message>
    <message>
        <source>Click or type each, then press No more.</source>
        <translation>하나씩 클릭하거나 입력한 뒤 &apos;더 없음&apos;을 누르세요.</translation>
    </message>
    <message>
        <source>A waiting state that gets a cheaper way counts too.</source>
        <translation>더 싼 경로가 생기는 대기 상태도 포함합니다.</translation>
    </message>
    <message>
        <source>A waiting state that moves to the top counts too.</source>
        <translation>맨 위로 올라오는 대기 상태도 포함합니다.</translation>
    </message>
    <message>
        <source>Right. %1</source>
        <translation>정답입니다. %1</translation>
    </message>
    <message>
        <source>Not quite. %1</source>
        <translation>아닙니다. %1</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2에 %1</translation>
    </message>
    <message>
        <source>Two searches on a water-jug puzzle: %1 and %2</source>
        <translation>물통 퍼즐을 푸는 두 탐색: %1, %2</translation>
    </message>
    <message>
        <source>%1 search on a water-jug puzzle</source>
        <translation>물통 퍼즐을 푸는 %1 탐색</translation>
    </message>
    <message>
        <source>The jugs have room for %1.</source>
        <translation>물은 %1까지 담을 수 있습니다.</translation>
    </message>
    <message>
        <source>The task: %1</source>
        <translation>문제: %1</translation>
    </message>
    <message>
        <source>The picture shows a program that tries the moves, step by step.</source>
        <translation>그림은 프로그램이 동작을 하나씩 시도하는 모습입니다.</translation>
    </message>
    <message>
        <source>A state is the water in the jugs: %1 means %2.</source>
        <translation>상태는 물통에 든 물의 양입니다. %1 상태에서는 물이 %2만큼 있습니다.</translation>
    </message>
    <message>
        <source>The tree is made of states</source>
        <translation>트리는 상태로 이루어집니다</translation>
    </message>
    <message>
        <source>A line joins a state to the one that it came from, by one move.</source>
        <translation>선은 한 상태를 그 직전 상태와 잇는 동작 하나입니다.</translation>
    </message>
    <message>
        <source>More water in %1 is further right, and more in %2 is further up.</source>
        <translation>%1의 물이 많을수록 오른쪽, %2의 물이 많을수록 위쪽입니다.</translation>
    </message>
    <message>
        <source>A cell holds several states</source>
        <translation>한 칸에 여러 상태가 들어갑니다</translation>
    </message>
    <message>
        <source>A disc is a state</source>
        <translation>원 하나가 상태 하나입니다</translation>
    </message>
    <message>
        <source>An arrow is a move.</source>
        <translation>화살표는 동작입니다.</translation>
    </message>
    <message>
        <source>This search counts water, not moves</source>
        <translation>이 탐색은 동작이 아니라 물의 양을 셉니다</translation>
    </message>
    <message>
        <source>Each state has a price: the water moved on the way to it. For %1 that is %2 so far.</source>
        <translation>상태마다 비용이 있습니다. 거기까지 가며 옮긴 물의 양입니다. %1 상태의 비용은 지금 %2입니다.</translation>
    </message>
    <message>
        <source>A layer counts moves, not water</source>
        <translation>층은 물의 양이 아니라 동작 횟수입니다</translation>
    </message>
    <message>
        <source>%1 is in layer %2: the search came to it from the start in %3.</source>
        <translation>%1 상태는 %2층에 있습니다. 탐색이 시작에서 %3 만에 닿았다는 뜻입니다.</translation>
    </message>
    <message>
        <source>The search takes the one that has waited longest, and new states join at the back.</source>
        <translation>탐색은 가장 오래 기다린 상태를 꺼내고, 새 상태는 맨 뒤에 섭니다.</translation>
    </message>
    <message>
        <source>The search takes the one on top, and new states go on top.</source>
        <translation>탐색은 맨 위의 상태를 꺼내고, 새 상태는 맨 위에 쌓입니다.</translation>
    </message>
    <message>
        <source>The search takes them in order: %1.</source>
        <translation>탐색이 꺼내는 순서: %1.</translation>
    </message>
    <message>
        <source>Waiting now: %1. First in line: %2.</source>
        <translation>지금 기다리는 상태: %1개. 다음 차례: %2.</translation>
    </message>
    <message>
        <source>Orange states wait in %1</source>
        <translation>주황색 상태는 %1에서 기다립니다</translation>
    </message>
    <message>
        <source>They have been seen, but their own moves have not been tried.</source>
        <translation>발견은 했지만 아직 동작을 시도해 보지 않은 상태입니다.</translation>
    </message>
    <message>
        <source>Now it is your turn</source>
        <translation>이제 직접 해 보세요</translation>
    </message>
    <message>
        <source>The search has ended. Type other numbers, open File → Examples, or press T to pour the water yourself.</source>
        <translation>탐색이 끝났습니다. 다른 수를 입력하거나, 파일 → 예제를 열거나, T 키를 눌러 직접 물을 부어 보세요.</translation>
    </message>
    <message>
        <source>The same step, again and again</source>
        <translation>같은 일을 되풀이합니다</translation>
    </message>
    <message>
        <source>The search goes on until it takes a goal, or nothing is left in %1.</source>
        <translation>탐색은 목표를 꺼내거나 %1에 아무것도 남지 않을 때까지 계속됩니다.</translation>
    </message>
    <message>
        <source>The search goes on until nothing is left in %1.</source>
        <translation>탐색은 %1에 아무것도 남지 않을 때까지 계속됩니다.</translation>
    </message>
    <message>
        <source>Space plays and pauses; ← and → go one step.</source>
        <translation>Space 키로 재생하거나 멈추고, ←와 → 키로 한 단계씩 움직입니다.</translation>
    </message>
    <message>
        <source>The grid has A across and B up. C holds the rest: %1 − A − B.</source>
        <translation>격자의 가로는 A, 세로는 B이고, 나머지 %1 − A − B는 C에 있습니다.</translation>
    </message>
    <message>
        <source>Export slides, a figure or a worksheet…</source>
        <translation>슬라이드, 그림, 활동지 내보내기…</translation>
    </message>
    <message>
        <source>the move to it</source>
        <translation>그리로 가는 동작</translation>
    </message>
    <message>
        <source>the right way there</source>
        <translation>그리로 가는 올바른 경로</translation>
    </message>
    <message>
        <source>your program visits these (wider for more)</source>
        <translation>내 프로그램이 방문 (많을수록 굵게)</translation>
    </message>
    <message>
        <source>not printed</source>
        <translation>출력하지 않음</translation>
    </message>
    <message>
        <source>your program visits it (its own count of moves)</source>
        <translation>내 프로그램이 방문 (프로그램이 센 동작 수)</translation>
    </message>
    <message>
        <source>your program visits it</source>
        <translation>내 프로그램이 방문</translation>
    </message>
    <message>
        <source>impossible too (only some shown)</source>
        <translation>이것도 불가능 (일부만 표시)</translation>
    </message>
    <message>
        <source>impossible too</source>
        <translation>이것도 불가능</translation>
    </message>
    <message>
        <source>%1 is not on this grid</source>
        <translation>%1: 이 격자에 없는 상태</translation>
    </message>
    <message>
        <source>half of %1 in two jugs</source>
        <translation>두 물통에 %1의 절반씩</translation>
    </message>
    <message>
        <source>its own count of moves</source>
        <translation>프로그램이 센 동작 수</translation>
    </message>
    <message>
        <source>moves and layers of the right search</source>
        <translation>올바른 탐색의 동작과 층</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>참고: %1</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>원인</translation>
    </message>
    <message>
        <source>The line to add</source>
        <translation>추가할 줄</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>복사됨</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>복사</translation>
    </message>
    <message>
        <source>Copy all</source>
        <translation>모두 복사</translation>
    </message>
    <message>
        <source>Check again whenever I save the file</source>
        <translation>파일을 저장할 때마다 다시 검사</translation>
    </message>
    <message>
        <source>A source file, or a command</source>
        <translation>소스 파일 또는 명령</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>채점 기준</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>모든 파일</translation>
    </message>
    <message>
        <source>Judge: from my source</source>
        <translation>채점 기준: 소스로 판단</translation>
    </message>
    <message>
        <source>Back to my input, %1</source>
        <translation>내 입력으로 돌아가기: %1</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>정답</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>내 출력</translation>
    </message>
    <message>
        <source>Other judges&apos; problems…</source>
        <translation>다른 저지의 문제…</translation>
    </message>
    <message>
        <source>Your program</source>
        <translation>내 프로그램</translation>
    </message>
    <message>
        <source>Case %1 of %2:  %3</source>
        <translation>케이스 %1 / %2:  %3</translation>
    </message>
    <message>
        <source>Cases of the input</source>
        <translation>입력의 케이스</translation>
    </message>
    <message>
        <source>Choose a case</source>
        <translation>케이스 선택</translation>
    </message>
    <message>
        <source>Copy the judge&apos;s output</source>
        <translation>저지 형식의 출력 복사</translation>
    </message>
    <message>
        <source>As the judge prints it</source>
        <translation>저지의 출력 형식</translation>
    </message>
    <message>
        <source>Too long to show. decant-cli solve prints it.</source>
        <translation>너무 길어 보여 줄 수 없습니다. decant-cli solve로 출력하세요.</translation>
    </message>
    <message>
        <source>… %1 more lines</source>
        <translation>… %1줄 더</translation>
    </message>
    <message>
        <source>No problem has that name or number. Custom takes any puzzle of two to six jugs.</source>
        <translation>그런 이름이나 번호의 문제는 없습니다. 물통 2~6개짜리 퍼즐은 직접 설정에서 풀 수 있습니다.</translation>
    </message>
    <message>
        <source>Find a problem by name or number</source>
        <translation>이름이나 번호로 문제 찾기</translation>
    </message>
    <message>
        <source>This problem has no check</source>
        <translation>검사할 수 없는 문제입니다</translation>
    </message>
    <message>
        <source>Choose the problem that your program solves, on the left.</source>
        <translation>프로그램이 푸는 문제를 왼쪽에서 고르세요.</translation>
    </message>
    <message>
        <source>Every search begins at %1, and %2 from there leads to %3.</source>
        <translation>탐색은 언제나 %1에서 시작합니다. 거기서 ‘%2’ 동작을 하면 %3에 이릅니다.</translation>
    </message>
    <message>
        <source>It visits %1, and %2 from there leads to %3.</source>
        <translation>%1에는 방문합니다. 거기서 ‘%2’ 동작을 하면 %3에 이릅니다.</translation>
    </message>
    <message>
        <source>Your program visits it, and counts %1.</source>
        <translation>내 프로그램이 방문하며, %1으로 셉니다.</translation>
    </message>
    <message>
        <source>Your program visits it.</source>
        <translation>내 프로그램이 방문합니다.</translation>
    </message>
    <message>
        <source>States that your program prints: %1</source>
        <translation>내 프로그램이 출력한 상태: %1개</translation>
    </message>
    <message>
        <source>Your program never visits %1</source>
        <translation>내 프로그램이 놓친 상태: %1</translation>
    </message>
    <message>
        <source>Your program reaches %1 too late</source>
        <translation>%1에 너무 늦게 이릅니다</translation>
    </message>
    <message>
        <source>Your program reaches %1 too soon</source>
        <translation>%1에 너무 일찍 이릅니다</translation>
    </message>
    <message>
        <source>Your program should not reach %1</source>
        <translation>%1에는 이를 수 없어야 합니다</translation>
    </message>
    <message>
        <source>Decant finds no fault in the states that it has printed.</source>
        <translation>출력한 상태에서는 잘못을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>놓침</translation>
    </message>
    <message>
        <source>reached too late</source>
        <translation>너무 늦게 도달</translation>
    </message>
    <message>
        <source>reached too soon</source>
        <translation>너무 일찍 도달</translation>
    </message>
    <message>
        <source>impossible</source>
        <translation>불가능</translation>
    </message>
    <message>
        <source>Every search begins here.</source>
        <translation>탐색은 언제나 여기서 시작합니다.</translation>
    </message>
    <message>
        <source>Your program does not print it.</source>
        <translation>내 프로그램이 출력하지 않은 상태입니다.</translation>
    </message>
    <message>
        <source>The right search reaches it in %1.</source>
        <translation>올바른 탐색은 %1 만에 여기에 이릅니다.</translation>
    </message>
    <message>
        <source>The right search never reaches it.</source>
        <translation>올바른 탐색은 여기에 이르지 않습니다.</translation>
    </message>
    <message>
        <source>goal that this search finds</source>
        <translation>이 탐색이 찾는 목표</translation>
    </message>
    <message>
        <source>Take the state with the least water moved so far, which is written after it.</source>
        <translation>지금까지 옮긴 물이 가장 적은 상태를 꺼냅니다. 그 양은 상태 뒤에 적습니다.</translation>
    </message>
    <message>
        <source>Take the state with the least water moved so far plus estimate, which are written after it.</source>
        <translation>지금까지 옮긴 물과 추정값의 합이 가장 작은 상태를 꺼냅니다. 두 값은 상태 뒤에 적습니다.</translation>
    </message>
    <message>
        <source>Fills and empties count too.</source>
        <translation>채우기와 비우기도 셉니다.</translation>
    </message>
</context>
</TS>
