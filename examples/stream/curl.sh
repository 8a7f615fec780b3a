#!/bin/sh
# Prints each event of one turn as it arrives. -N turns off curl's buffering.
curl -sS -N --fail-with-body "${1:-http://127.0.0.1:3000}/v1/turns" \
  -H 'content-type: application/json' \
  -d '{"message": "24평 빌라 방 2개 욕실 1개 도배만, 옵션 없음, 현장 조건은 몰라요"}'
