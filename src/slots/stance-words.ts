// The predicates that take a stance. The leftmost match in a text wins, and at one position the earlier entry,
// so a denied denial (빼지 마세요, 문제없음) is listed ahead of the denial inside it.
import type { Stance } from "./stance.ts";

export type Lexicon = [Stance, RegExp][];

/** 욕조나 비데 중에 하나 asks for neither yet. */
export const ONE_OF = /^\s?(?:[둘셋]\s?)?중에?서?\s?(?:하나|한\s?[개가군곳])/;

export const UNSURE: Lexicon = [
  ["unsure", ONE_OF],
  [
    "unsure",
    /모르|몰[라러]|몰[겠겟]|몰루|모름|모릅|미확인|글쎄|헷갈|가\s?봐야|고민|미정|못\s*정[했하함]|안\s*정[했하함해]|(?:정보|아는\s*(?:게|바|거))[가는]?\s*없/,
  ],
  [
    "unsure",
    /[가-힣]?[할을뺄될는]지\s*(?:말지|없는지|안|잘|는?\s*모|고민)|[가-힣]{1,2}까\s*말까|(?:할|뺄|넣을|바꿀)지,?\s$|(?:할|뺄|넣을|바꿀)까(?:$|\s(?![하해했합함싶봐봅]|생각))/,
  ],
  ["unsure", /확인\s*(?:해\s*봐야|필요|안|못|전)|(?:알아|물어|생각해|찾아)\s*(?:봐야|볼|보고(?!\s?[있싶]))/],
  ["unsure", /[안못]\s*(?:가|알아|물어|확인해)\s*[봤봐봄]|가\s?본\s?적/],
  ["unsure", /\b(?:unknown|not sure|unsure|no idea|tbd|maybe|undecided)\b/],
];

const DENIED: Lexicon = [
  // 넣으면 안 돼요 forbids it. With a question mark it asks for it.
  [
    "no",
    /(?:(?:추가|설치|교체|시공|포함)?하|넣으|있으|달|바꾸|건드리|들어가)면\s?(?:절대\s?)?안\s?(?:되[고구니는거]|돼(?![요용]?\s?\?)|됩니다|됨|된)/,
  ],
  ["no", /[미비불](?:포함|시공|교체|설치|선택|진행|적용)|노노/],
  ["no", /(?:가능|사용|이용|추가|교체|포함|설치|시공|수리|필요)[은는이가도]?\s*(?:불가|안|못|없|x|하지는?\s*[않마말])/],
  ["no", /(?:하|넣|바꾸|고치|건드리|건들|손대|되|달|있|원하)지는?\s*(?:마|말|않|못)/],
  [
    "no",
    /(?:(?:[사이]용할|[가-힣]{1,2})\s*)?(?:필요|수|생각|계획)[가는은도]?\s*없|불필요|불요|말[고구]|아니[고라에예구었요]|아닌|아님|아닙/,
  ],
  [
    "no",
    /(?<![가-힣])안\s+(?=[가-힣])|(?<![가-힣])못\s?(?=[하해할합달넣바쓰써])|(?<![가-힣]|^)안(?=[하해함할합되돼됨된됩넣써쓰건바고달대댈])|(?<=^|[은는도])안(?=[하해함할합되돼됨된됩넣])/,
  ],
  [
    "no",
    /(?<![a-z])x(?![a-z])|[×✕✗❌]|ㄴㄴ|ㅂㄱㄴ?|^[\s:]{0,2}ㄴ(?![ㄱ-ㅣ])|(?<![가-힣])[무노](?![가-힣])|^\W*(?:no|none|n\/a)\W*$/,
  ],
];

const MARKED: Lexicon = [
  [
    "yes",
    /(?<![a-z])(?:o|ok)(?![a-z])|[○⭕✓]|ㅇㅇ|ㄱㄴ(?!\?)|^[\s:]{0,2}ㅇ(?![ㄱ-ㅣ])|ㅇㅋ|오케이|(?<![가-힣])유(?![가-힣])|\byes\b/,
  ],
];

/** Of a condition: 엘베 있어요, 주차가 어려워요. */
export const STATES: Lexicon = [
  ...UNSURE,
  [
    "yes",
    /(?:문제|제한|제약|상관|이상|지장|불편|걱정)[은는이가도]?\s*(?:(?:전혀|딱히|별로|따로|특별히|크게|거의|아예|하나도|같은\s?[건거]는?)\s*){0,2}(?:없|x|안|무(?![가-힣]))|걱정\s?[마말]|(?:없|어렵|힘들)지는?\s*않|(?:없는|안\s?되는)\s?[건게]\s?아[니닙님]|(?:안\s?되는|안\s?될|불편[한할]|어려[운울]|걸리는|문제\s?될)\s?[거것건게점][은는도]?\s?없/,
  ],
  ["yes", /\b(?:(?:no|not an?|isn'?t an?) (?:problem|issue|restriction|limit)s?|unrestricted)\b/],
  ...DENIED,
  [
    "no",
    /없|[업읍읎][고구어음슴슈]|엄[써서꼬따]|작[아고다은음습]|불가|불편|금지|제한|제약|어렵|어려|힘들|힘듦|협소|좁|고장|빡빡|빡[세셈]|부족|까다|멀[어고다]|나[빠쁘쁨]|(?<![가-힣])못|문제[가는]?\s*(?:있|[예에]요|입니다)/,
  ],
  [
    "no",
    /\b(?:(?:is|are|'s) not|(?:is|are|does|ca)n'?t|cannot|tiny|narrow|too small|not (?:available|allowed|possible)|unavailable|restricted|limited|difficult|hard|tight|broken|bad|out of (?:order|service)|only)\b/,
  ],
  [
    "yes",
    /있|잇[고구어음슴]|널널|ㄱㅊ|여유|많[아고음습]|넓|무료|무관|양호|가능|괜찮|자유|넉넉|충분|좋|편[해하함합]|[되돼됨됩된]|씁니다|써요|보유|소유|다[니녀닙]|돌아[가갑]|멀쩡|정상|(?:허락|허가|승인)\s?(?:받았|났)/,
  ],
  ["yes", /\b(?:available|fine|okay|possible|allowed|easy|good|works|usable|(?:can|may) be used)\b/],
  ...MARKED,
];

/** 도배 말고는 안 해요 wants the wallpaper, and nothing else. */
export const ALL_BUT =
  /^\s*(?:이?외에?|말고|빼고|제외하고|밖에)는?\s*(?:(?:나머지는?|나머진|다른\s?[건거]는?|딴\s?건)\s*)?(?:다\s*|전부\s*|아무\s?것도\s*)?(?:안\s|없|필요\s*없)|^만\s?남[기겨]/;

const DROP =
  /(?:빼|뺴|뺀|뺄|뺐|뺌|뺍|빠지|빠져|제외(?!\s?(?:공정|항목)?\s?[:：])|생략|취소|삭제|패스|스킵|지[워우울]|덜어|(?<![가-힣])제[하해]|사양(?=[하할합해])|사절|관[두둘둬]|건너\s?[뛰뛸]|보류|미[루룰뤄]|치[우워]|날[려리릴]|아웃|(?<![가-힣])접[고을어죠겠])/
    .source;

/** Of something that may be wanted: 샷시 빼고, 비데 넣어 주세요. */
export const WISHES: Lexicon = [
  ...UNSURE,
  [
    "yes",
    new RegExp(
      String.raw`${DROP}하?(?:지는?\s*(?:마|말|않)|면\s*안|\s?(?:(?:대상|항목)[이은]?\s?)?(?:아[니닙님](?!다)|불가)|[는은]?\s*(?:건|거|것|게)?\s*[은는도]?\s*(?:없|안\s*[하해함할합]|취소|아니|후회|실수|착오|다시\s?(?:넣|살|포함)|도로))`,
    ),
  ],
  ["yes", ALL_BUT],
  ["yes", /(?:뺄|제외할)\s?(?:수[는가]|순)\s?없(?!나|을까|어요?\?)/],
  ["yes", /(?:다시\s?|도로\s?|되)살[리려릴]|(?:빼먹|빠[뜨트][렸리]|깜[빡박]했)(?!.{0,8}(?:빼|제외))/],
  ["yes", /안\s*(?:빼|뺄|뺍)|안\s*하면\s*안|뿐만|만이?\s*아니|말고도|외에도|복구|부활|컴백/],
  ...DENIED,
  ["no", new RegExp(DROP)],
  ["no", /(?:아는|다른|딴)\s?(?:분|사람|업체|[곳데])\S{0,2}\s?(?:따로\s?)?(?:맡|부탁|하|할)/],
  ["no", /^이?라고\s?(?:했|썼|적었|말씀\s?드렸)는데(?!\s?왜)/],
  ["no", /^\s*대신|\boff\b|떼[어고내]|제거|싫/],
  [
    "no",
    /없|[업읍읎][고구어음슴슈]|엄[써서꼬따]|그대로|보존|잘못\s?(?:눌|골|적었|썼|쳤|넣|보냈)|살리|살려|살릴|유지|놔\s*[두둘둬]|냅[두둘둬]|없던\s?걸로|그냥\s*[두둘둬]|(?:그냥|계속|닦아서?|좀\s?더)\s*[쓰쓸써]|재사용|괜찮|(?<![가-힣]{2})됐|(?<=[은는건])됐|포기|별도(?!로?\s?(?:추가|견적))|양호|쓸\s?만|깨끗[해하합]|상태[가는도]?\s?좋|나중에|다음에|내년에|(?<![가-힣])담에|이미|멀쩡|새\s?[거것]|셀프|직접|(?:제가|내가|저희가|우리가)\s?(?:알아서\s?)?(?:할[게래]|할\s?거|하[겠려]|합니|해요)|따로\s*(?:할|하|맡|알아|부르)/,
  ],
  [
    "no",
    /(?:(?:교체|수리|공사|시공)\s*)?(?:(?<!기로\s?|[라다]고\s?)했|바꿨|고쳤|갈았|끝났|완료|끝[냄냈]|[돼되]어?\s?있|(?:해|갈아|바꿔|고쳐|깔아|달아)\s?(?:[놔놨뒀]|놓[았은으아]|둔))(?!으면|을\s?[때경])|(?:갖|가지)고\s?있|(?<![고며]\s?)있(?=어서|으니|고|는\s?[거걸])/,
  ],
  [
    "no",
    /\b(?:(?:is|are|'s) (?:still |brand |pretty |all )?(?:not|fine|new|good|ok|okay)|(?:(?:does|do|wo)n'?t|(?:does|do) not)(?: need (?:to be )?\w+)?|(?:is|are)n'?t|not (?:needed|included)|excluded|alone|as[ -](?:it )?is|stays?|untouched|already|out|(?:was|were|been) (?:just |recently )?(?:replaced|redone|done|renovated))\b/,
  ],
  [
    "yes",
    /리모델링|추가|더[해하할]|곁들|얹|넣|너어|놓[고아을]|포함|교체|설치|시공|바[꾸꿔꿀꿉꿈]|고[치쳐칠친칩]|갈[아고려]|수리|새로|달[아고려]|필요|필수|원[해하합]/,
  ],
  [
    "yes",
    /깔(?:[고아려까래게]|\s?거)|바[르를]|발라|입[히힐혀]|[짜짤](?=[고넣려서\s])|만들|증설|보수|칠[하할해]|붙[이여일]|맡[기길겨]|손\s?[보볼봐]|갈[면거아]/,
  ],
  [
    "yes",
    /(?<![가-힣])하기로|(?<=로\s)(?:정했|결정)|할게|할래|할\s*[거꺼]|하겠|하려|하고(?=[\s,.싶요]|$)|하구|해\s*[주줘야]|합니다|해요|하면|갈\s?거|\b(?:included|instead(?! of)|too|as well|needs?|redone|replaced|added)\b/,
  ],
  ...MARKED,
];

/** English takes its stance ahead of the thing. */
export const AHEAD: Lexicon = [
  ["unsure", /\b(?:(?:don'?t|do not) know|dunno|not sure|unsure|no (?:idea|clue))\b/],
  [
    "yes",
    /\b(?:(?:don'?t|do not) (?:skip|exclude|remove|drop|forget|leave out)|no (?:problems?|issues?|restrictions?|limits?|limitations?|rules?|trouble))\b/,
  ],
  [
    "no",
    /\b(?:except|excluding|exclude|without|w\/o|minus|skip|skipping|drop|remove|cancel|forget|omit|scrap|scratch|ditch|lose|leave|leaving|keep|keeping)\b/,
  ],
  [
    "no",
    /\b(?:no|not|nothing|nowhere|never|(?:neither|nor)(?! (?:is|are|can)\b)|(?:do|does|is|ca|wo)n'?t|other than|apart from|instead of|take out|already (?:did|done|redid|replaced))\b/,
  ],
  ["no", /(?<![가-힣])[노무]$/],
  [
    "yes",
    /\b(?:add|adding|include|including|with|plus|want|need|have|has|there'?s|there is|plenty of|lots of|free|(?:you|we|trucks?) can|redo|replace|install|put|new)\b/,
  ],
];
