// Words that give a size without being a numeral, which a slot has no use for but a customer would believe.
import type { Language } from "../schema/text.ts";
import { either, pattern } from "./patterns.ts";

const OPENS_A_WORD = either(
  /[십백천만억조] ?단위|억(?: ?대| ?소리|[이은을에] )|삼칠일|양일|수삼 ?[일년]|사날|달장|해를 넘|십상팔구/,
  /몇 푼|(?:여남|댓) [가-힣]|[이사]천 |[누기][십백천만억]{1,2}(?:(?<!기억|기만)[은이을]| ?(?:원|대|단위))/,
  /돈 ?[백천](?![가-힣]{2})|여남은|태반|[밀빌]리언/,
  /[백천](?:[은이을도]|까지) (?:잡|넘|들|듭|나[오옵와]|안 |더 )|초하루|초이튿날|그믐|따블|따따블/,
  /자[릿리] ?수|앞자리|뒷자리|끝자리|큰 ?(?:거|것) \S+ 장|배[로가] (?:늘|뛰|뜁|뛸|되|됩|돼|나[오옵와]|들|듭|커|오|올|비싸|불어|증가)|반 ?토막|반감/,
  /제로|더블|트리플|하프/,
  /몇 ?(?:배|주|달|개월|년|퍼센트|프로)|수일|몇 날/,
  /며칠(?:이면|만에| 만에| ?(?:안|내)에?(?:로)? (?:끝|마|완))|수 ?(?:주(?:일|간|가| )|개월|년)|얼마얼마/,
  /반 ?(?:달|년|시간|평)|한 해|이태|십중팔구|열에 (?:아홉|여덟)/,
  // A native numeral before any noun counts it, with or without a counter: 세 공정. 두 금액 모두 is only "both".
  /(?:세(?! [들놓내주준살])|(?<![이그] )두(?!(?<=^두|부부 두|[면고서] 두) 분| [가-힣]+ (?:모두|다|중|사이|간)| (?:업체|견적)\S* (?:\S+ )?비교)|(?<=[가-힣] )(?<!^[아어음] )네) (?=[가-힣])/,
  /[공영일이삼사오육칠팔구]{3,4}[ -][공영일이삼사오육칠팔구]{4}/,
  /[일이삼사오육칠팔구십] ?대 ?[일이삼사오육칠팔구십](?:으?로|의|입니|(?![가-힣]))/,
  // A scanner leaves these pairs alone, since a customer means something else by them. A reader would still count.
  /(?:[삼사오육칠팔구] (?:개|명|번|장|칸|곳|군데|달|가지|통|짝)|한 (?:다스|말(?= 들)|포대|트럭|차|뼘|철|계절|분기|묶음|상자|봉지|팀|면|줄(?!로)|자|나절|시즌)|[반배] (?:이상|이하|정도|가까이|넘게))(?:[은는이가을를에의도만씩로]|이?면|입니|(?![가-힣]))/,
  /한 [폭포단품치되본마필섬첩](?:[은는이가을를에도만씩]|이?면|입니|(?![가-힣]))/,
  // Before a noun of one syllable 열 is ten of it, unless it is "to open": 열 수, 창을 열 날.
  /(?<![을를] )[열쉰] (?![수때것거게일곳만줄잘더안못좀많깊])[가-힣](?:[은는이가을를에의도만씩]|으?로|이?면|입니|짜리|(?![가-힣]))/,
  /과반|갑절|곱빼기|배가[되됩돼]|동그라미|[석넉] ?[달장]/,
  /(?:한두|두세|서너|네댓|너댓|스무|(?:열|스물|서른|마흔)[한두세네]) [가-힣]/,
  /이 (?:평|미터|톤|배|할|프로|포대|일(?=이면| (?:걸|동안|정도)))(?:[은는이가을를의도쯤]|입니|(?![가-힣]))/,
  /곱(?:이[에나]|입니|으로|은 )/,
  /[삼육십백천억](?:이면|이에요|입니|짜리|씩|까지|부터)/,
  /[삼오육칠팔십백천억](?: ?(?:쯤|가량|남짓|안팎|내외|정도|가까이|넘게|이상|이하|미만|초반|중반|후반))/,
  // A syllable that is no word by itself is a numeral, whatever it counts. So is a long native one, spaced or not.
  /[삼육십] (?=[가-힣])|(?<=[가-힣] )오 |다섯|여섯|일곱|여덟|아홉|스[물무](?!스)|서른|마흔/,
  /열[한두세네](?=[가-힣])(?<!열세|열네)|[둘셋넷]째 (?:[주날달해]|[월화수목금토일]요일)/,
  /(?:[열쉰] (?:팀|줄|공정|종류|항목|업체|트럭|포대|묶음|회|톤)|[사칠팔구] (?:도|와트|점)|[삼육칠팔십][주평배톤일]|삼[회할인분]|[오구사]평|오[회톤배주분]|[일이]주(?=간|째| (?:정도|동안|안에))|[일이삼사오육]인[실용분승]|[한두세](?:주|세트|박스|롤|팀)|[두세네](?:차례|가구|겹|짝|층|줄))(?:[은는이가을를에의도만씩째간]|으?로|이?면|입니|예요|(?![가-힣]))/,
  /영(?:에 가[깝까]|이 [되됩돼])|[일이삼사오육칠팔구십] ?[·,~] ?[일이삼사오육칠팔구십] ?(?:[일주년평배회]|개월)/,
  // A numeral made rough from within, and numbers borrowed from English.
  /[일이삼사오육칠팔구]?[십백천만]+[여수](?:[십백천만억]| ?(?:원|년|개|명|일|평|장))/,
  /(?:일이|이삼|삼사|사오|오륙|육칠|칠팔) ?(?:일|주|년|개월|평|회)(?![자정])|반 ?(?:가격|액)|빵 ?원/,
  /한 톤(?! (?:밝|어[두둡]|낮|높|[죽다올]))|(?:투|쓰리|포|파이브|텐) ?(?:룸|베이|위크|먼스|데이|프로(?![가-힣]))/,
  // A day named by where it falls.
  /이틀|[사나열]흘|[닷엿]새|보름(?!달)|내일|모레|하룻|온종일|밤새|이튿날|다음 ?날|격[주일월]|[상하]반기/,
  /(?:오늘|주말|주중) (?:안|중|내)(?:에|으?로)|이월(?:에|부터|까지| [초중말])|글피|[내금]년|올해 (?:안|말)/,
  /연[초말내]|월[초말]|초(?:[사나열]흘|[닷엿]새|이레)|정월|동짓달|섣달|(?:입[춘추동]|한가위|명절|주말) ?(?:전|사이)(?:에는?|까지) (?:끝|마[칩무]|완)/,
  /(?:봄|여름|가을|겨울|장마|계절|달|해)[이가] (?:(?:가기|오기|끝나기|바뀌기) 전|(?:갈|올|끝날|바뀔) (?:즈음|무렵|때쯤))(?=입니|에? (?:끝|마[칩무]|완))/,
  /익[일월]|당일(?:에|로|치기로)? (?:끝|완|마)/,
  /(?:다다?음|이번|지난|오는) ?(?:주|달|[월화수목금토일]요일|봄|여름|가을|겨울)(?![방거택차의소변요문라])/,
  /[월화수목금토일]요일(?:까지|부터|이면|에 )|(?:추석|설날?|크리스마스) ?(?:전|까지)|정오|자정/,
);

export const IMPLIED: Record<Language, RegExp> = {
  ko: either(
    pattern`(?<![가-힣])${OPENS_A_WORD}`,
    /[○●□?]{2,} ?[십백천만억]*\s?원/,
    /(?:액|비|비용|견적|예산|전체)의 (?:대부분|대다수|과반|거의)/,
    // Whatever word is counted in won is an amount.
    /(?:[가-힣] |[십백천만억])원(?:[은이을에도의만씩대](?![가-힣]{2})|으로|입니|이에|짜리|쯤|꼴|어치| (?:정도|가량|선|남짓|안팎|이상|이하|내외))/,
    /퍼센트|[%₩$€£¥]/,
    // A size given by what else it would buy.
    /[가-힣](?<![한된본낸인은는균상정산고과댓]) ?값(?:[은이] (?:나[옵와오]|[됩돼]|넘|빠[집져]|굳)|이면|[과에] (?:맞먹|비슷|버금|가깝)| ?(?:정도|수준|쯤|만큼|밖에))/,
    /(?:연봉|월급|등록금|전세금|퇴직금|생활비|전셋값|집값|찻값)(?:만큼|[과와에] (?:거의 )?(?:맞먹|비슷|버금|가[깝까]|준[하합]|필적|육박|해당)| (?:정도|수준)[가이은는]? ?(?:[듭들됩돼입예]|나[옵와]))/,
    /맞먹|고도 남|(?:살|뽑을|장만할|다녀올) (?:수 있는 |만한 )?(?:돈|금액|정도)(?!\S* (?:별[개도]|따로))/,
  ),
  en: either(
    /\b(?:(?:jan|febr)uary|march|april|may(?= (?:the )?\w+[.,])|june|july|august|(?:septem|octo|novem|decem)ber) (?:the )?(?:first|second|third|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf|[a-z]+teen|[a-z]+tie)th)\b/,
    /\b(?:second|third|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf|[a-z]+teen|[a-z]+tie)th) (?:day|week|month|year)\b/,
    /\b(?:first|second|third|[a-z]+th) (?:of (?:jan|feb|march|apr|may|ju[nl]|aug|sep|oct|nov|dec|the month|next)|floor)/,
    /\b(?:lakh|crore|umpteen|[a-z]illions?|(?:twen|thir|for|fif|six|seven|eigh|nine)ties|a couple (?:of|more) (?!things|points|questions|details)|(?:takes?|lasts?|for|within|in|all) (?:days|weeks?|months|years)\b|on the (?:first|second|third|[a-z]+th)[.,]|(?:second|third|[a-z]+th)[ -](?:larg|bigg|high|cheap)est)/,
    /\b(?:tomorrow|overnight|(?:next|this|by|until|within the) (?:week(?:end)?|month|year|[a-z]{3,6}day|spring|summer|autumn|winter|christmas|halloween|thanksgiving|easter|chuseok|new year|noon)|(?:starts?|begins?|ends?) in (?:spring|summer|autumn|winter)|(?:in|by|until|from|next|early|late|mid)[ -](?:january|february|march|april|may|june|july|august|(?:septem|octo|novem|decem)ber))\b/,
    /\b(?:(?:single|double|triple)[ -](?:digit|figure)|scores of|(?:starts?|begins?|ends?|finish\w*|done|ready|is|be|arrives?|comes?)(?: on)? (?:mon|tues|wednes|thurs|fri|satur|sun)day\b|an? (?:mil|decade|grand|score|pair|duo|trio|threesome|few grand|tonne|ton)\b|a single (?:day|week|month|worker|coat)|order of magnitude|(?:once|thrice) (?:a|per|every)\b)/,
    /\b(?:doubl(?:e[sd]?|ing)(?![ -]?(?:check|glaz|pane|door|sink|vanit|bed|count|income))|tripl(?:e[sd]?|ing)(?![ -]?(?:glaz|pane))|quadrupl|halv(?:e|ing))/,
    /\b(?:[a-z]+fold(?<!unfold|scaffold|manifold|bifold)|nil|n[ao]ught|[ivx]{2,4} (?:day|week|month|year)s|(?:hour|day|week|month|year)s?-long|(?:most|the bulk|the majority|the lion['’]s share) of (?:the|your) (?:bill|cost|total|price|budget)|(?<!\uFFFC )(?:an?(?: (?:good|full|whole|long|solid|mere))?|a (?:couple|handful|matter|number)(?: of)?|a few|several|some|many) (?:hour|day|week(?:end)?|month|season|year)s?(?!-))\b/,
    /\bper ?cent\b|[%₩$€£¥]|(?:x{2,}|\bn) ?[십백천만억]*\s?원/,
    /\b(?:as much as|(?:same|similar|comparable|equal|equivalent) (?:as|to)|(?:costs?|cheaper|less|more) than) (?:buying )?an? (?!contractor|quote|estimate|full|partial|site|final|fixed)/,
    /\b(?:price|cost) of an? (?:\w+ )?(?:car|house|holiday|vacation|coffee|meal|dinner|phone|laptop)/,
    /\benough (?:to buy|for an? )/,
  ),
};
