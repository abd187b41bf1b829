# The Anniversary board. Its facts are those of the map by the TripleA community (Jason Clark, Mike
# McCaughey, ComradeKev and Seidelin), and were not compared with a printed board.

territories:
  Afghanistan:
    value: 0
    borders: [Chinghai, Himalaya, India, Kazakh S.S.R., Persia]
  Alaska:
    value: 2
    owner: usa
    borders: [Western Canada, SZ 64, SZ 65]
  Anglo-Egypt Sudan:
    value: 1
    owner: uk
    borders: [Belgian Congo, Egypt, French Equatorial Africa, Italian Africa, Sahara, SZ 34]
  Angola:
    value: 0
    borders: [Belgian Congo, Rhodesia, Union of South Africa, SZ 23, SZ 27]
  Archangel:
    value: 2
    owner: ussr
    borders: [Belorussia, Karelia S.S.R., Russia, Urals, SZ 4]
  Argentina/Chile:
    value: 0
    borders: [Brazil, Peruvian Central, SZ 21, SZ 25]
  Australia:
    value: 2
    owner: uk
    borders: [SZ 39, SZ 40, SZ 41, SZ 47]
    also: [Sydney]
  Balkans:
    value: 3
    owner: italy
    borders: [Bulgaria/Romania, Czechoslovakia/Hungary, Germany, Italy, Switzerland, SZ 14]
  Baltic States:
    value: 1
    owner: ussr
    borders: [Belorussia, East Poland, Karelia S.S.R., Poland, SZ 5]
  Belgian Congo:
    value: 1
    owner: uk
    borders: [Anglo-Egypt Sudan, Angola, French Equatorial Africa, Italian Africa, Rhodesia, SZ 23]
  Belorussia:
    value: 1
    owner: ussr
    borders: [Archangel, Baltic States, East Poland, Eastern Ukraine, Karelia S.S.R., Russia]
  Borneo:
    value: 4
    owner: uk
    borders: [SZ 49]
  Brazil:
    value: 3
    owner: usa
    borders: [Argentina/Chile, Northern South America, Peruvian Central, SZ 18, SZ 22]
  Bulgaria/Romania:
    value: 2
    owner: germany
    borders: [Balkans, Czechoslovakia/Hungary, East Poland, Poland, Turkey, Ukraine, SZ 16]
  Burma:
    value: 2
    owner: uk
    borders: [French Indo-China/Thailand, Himalaya, India, Yunnan, SZ 37]
  Buryatia S.S.R.:
    value: 1
    owner: ussr
    borders: [Manchuria, Mongolia, Soviet Far East, Stanovoj Chrebet, SZ 62, SZ 63]
    also: [Buryatia]
  Caroline Islands:
    value: 0
    owner: japan
    borders: [SZ 51]
  Caucasus:
    value: 4
    owner: ussr
    borders: [Eastern Ukraine, Kazakh S.S.R., Persia, Russia, Turkey, Ukraine, SZ 16]
    also: [Stalingrad]
  Central United States:
    value: 6
    owner: usa
    borders: [Eastern United States, Mexico, Western Canada, Western United States]
  Chinghai:
    value: 1
    owner: china
    borders: [Afghanistan, Himalaya, Kazakh S.S.R., Mongolia, Ningxia, Novosibirsk, Sikang]
  Czechoslovakia/Hungary:
    value: 2
    owner: germany
    borders: [Balkans, Bulgaria/Romania, Germany, Poland]
  East Indies:
    value: 4
    owner: uk
    borders: [SZ 38]
  East Poland:
    value: 1
    owner: ussr
    borders: [Baltic States, Belorussia, Bulgaria/Romania, Eastern Ukraine, Poland, Ukraine]
  Eastern Canada:
    value: 3
    owner: uk
    borders: [Eastern United States, Western Canada, SZ 1, SZ 9]
    also: [Ottawa]
  Eastern Ukraine:
    value: 1
    owner: ussr
    borders: [Belorussia, Caucasus, East Poland, Russia, Ukraine]
  Eastern United States:
    value: 12
    capital of: usa
    borders: [Central United States, Eastern Canada, Panama, SZ 10]
    also: [Washington, Eastern US, Eastern USA, EUS]
  Egypt:
    value: 2
    owner: uk
    borders: [Anglo-Egypt Sudan, Libya, Sahara, Trans-Jordan, SZ 15, SZ 34]
  Eire:
    value: 0
    borders: [United Kingdom, SZ 2, SZ 8]
  Evenki National Okrug:
    value: 1
    owner: ussr
    borders: [Mongolia, Novosibirsk, Urals, Yakut S.S.R.]
    also: [Evenki, "Evenki Nat'l Okrug"]
  Finland:
    value: 2
    owner: germany
    borders: [Karelia S.S.R., Norway, Sweden, SZ 4, SZ 5]
  Formosa:
    value: 1
    owner: japan
    borders: [SZ 61]
  France:
    value: 6
    owner: germany
    borders: [Germany, Italy, Northwestern Europe, Spain, Switzerland, SZ 7, SZ 13]
    also: [Paris]
  French Equatorial Africa:
    value: 1
    owner: uk
    borders: [Anglo-Egypt Sudan, Belgian Congo, French West Africa, Sahara, SZ 23]
  French Indo-China/Thailand:
    value: 2
    owner: japan
    borders: [Burma, Fukien, Kwangtung, Yunnan, SZ 36, SZ 37]
  French Madagascar:
    value: 1
    owner: uk
    borders: [SZ 28, SZ 29, SZ 32, SZ 33]
  French West Africa:
    value: 1
    owner: uk
    borders: [French Equatorial Africa, Sahara, SZ 17]
  Fukien:
    value: 1
    owner: china
    borders: [French Indo-China/Thailand, Hupeh, Kiangsu, Kwangtung, Yunnan, SZ 61]
  Germany:
    value: 10
    capital of: germany
    borders: [Balkans, Czechoslovakia/Hungary, France, Northwestern Europe, Poland, Switzerland,
      SZ 5]
    also: [Berlin]
  Gibraltar:
    value: 0
    owner: uk
    borders: [Spain, SZ 12, SZ 13]
  Greenland:
    value: 0
    owner: usa
    borders: [SZ 2]
  Hawaiian Islands:
    value: 1
    owner: usa
    borders: [SZ 53]
    also: [Honolulu, Hawaii]
  Himalaya:
    value: 0
    borders: [Afghanistan, Burma, Chinghai, India, Sikang, Yunnan]
  Hupeh:
    value: 1
    owner: china
    borders: [Fukien, Kiangsu, Ningxia, Sikang, Suiyuan, Yunnan]
  Iceland:
    value: 0
    owner: uk
    borders: [SZ 2]
  India:
    value: 3
    owner: uk
    borders: [Afghanistan, Burma, Himalaya, Persia, SZ 35]
    also: [Calcutta]
  Italian Africa:
    value: 1
    owner: uk
    borders: [Anglo-Egypt Sudan, Belgian Congo, Rhodesia, SZ 34]
  Italy:
    value: 6
    capital of: italy
    borders: [Balkans, France, Switzerland, SZ 14]
    also: [Rome]
  Iwo Jima:
    value: 0
    owner: japan
    borders: [SZ 59]
  Japan:
    value: 8
    capital of: japan
    borders: [SZ 62]
    also: [Tokyo]
  Karelia S.S.R.:
    value: 2
    owner: ussr
    borders: [Archangel, Baltic States, Belorussia, Finland, SZ 4, SZ 5]
    also: [Karelia, Leningrad]
  Kazakh S.S.R.:
    value: 2
    owner: ussr
    borders: [Afghanistan, Caucasus, Chinghai, Novosibirsk, Persia, Russia]
    also: [Kazakh]
  Kiangsu:
    value: 2
    owner: china
    borders: [Fukien, Hupeh, Manchuria, Suiyuan, SZ 61]
    also: [Shanghai]
  Kwangtung:
    value: 1
    owner: uk
    borders: [French Indo-China/Thailand, Fukien, SZ 61]
    also: [Hong Kong]
  Libya:
    value: 1
    owner: italy
    borders: [Egypt, Morocco/Algeria, Sahara, SZ 14]
  Manchuria:
    value: 3
    owner: china
    borders: [Buryatia S.S.R., Kiangsu, Mongolia, Suiyuan, SZ 62]
  Mexico:
    value: 2
    owner: usa
    borders: [Central United States, Panama, Western United States, SZ 55]
  Midway:
    value: 0
    owner: usa
    borders: [SZ 57]
  Mongolia:
    value: 0
    borders: [Buryatia S.S.R., Chinghai, Evenki National Okrug, Manchuria, Ningxia, Novosibirsk,
      Stanovoj Chrebet, Suiyuan, Yakut S.S.R.]
  Morocco/Algeria:
    value: 1
    owner: germany
    borders: [Libya, Sahara, SZ 12, SZ 13]
  Mozambique:
    value: 0
    borders: [Rhodesia, Union of South Africa, SZ 33]
  New Guinea:
    value: 1
    owner: uk
    borders: [SZ 48]
  New Zealand:
    value: 1
    owner: uk
    borders: [SZ 42]
  Ningxia:
    value: 1
    owner: china
    borders: [Chinghai, Hupeh, Mongolia, Sikang, Suiyuan]
  Northern South America:
    value: 0
    borders: [Brazil, Panama, Peruvian Central, SZ 19, SZ 20]
  Northwestern Europe:
    value: 2
    owner: germany
    borders: [France, Germany, SZ 5, SZ 6, SZ 7]
    also: [NW Europe]
  Norway:
    value: 3
    owner: germany
    borders: [Finland, Sweden, SZ 3, SZ 5, SZ 6]
  Novosibirsk:
    value: 2
    owner: ussr
    borders: [Chinghai, Evenki National Okrug, Kazakh S.S.R., Mongolia, Russia, Urals]
  Okinawa:
    value: 1
    owner: japan
    borders: [SZ 60]
  Panama:
    value: 1
    owner: usa
    borders: [Eastern United States, Mexico, Northern South America, SZ 10, SZ 19, SZ 20]
  Persia:
    value: 1
    owner: uk
    borders: [Afghanistan, Caucasus, India, Kazakh S.S.R., Trans-Jordan, Turkey, SZ 34]
  Peruvian Central:
    value: 0
    borders: [Argentina/Chile, Brazil, Northern South America, SZ 20, SZ 21]
  Philippine Islands:
    value: 2
    owner: usa
    borders: [SZ 50]
    also: [Manila, Philippines]
  Poland:
    value: 3
    owner: germany
    borders: [Baltic States, Bulgaria/Romania, Czechoslovakia/Hungary, East Poland, Germany, SZ 5]
    also: [Warsaw]
  Rhodesia:
    value: 1
    owner: uk
    borders: [Angola, Belgian Congo, Italian Africa, Mozambique, Union of South Africa, SZ 33]
  Russia:
    value: 6
    capital of: ussr
    borders: [Archangel, Belorussia, Caucasus, Eastern Ukraine, Kazakh S.S.R., Novosibirsk, Urals]
    also: [Moscow]
  Sahara:
    value: 0
    borders: [Anglo-Egypt Sudan, Egypt, French Equatorial Africa, French West Africa, Libya,
      Morocco/Algeria, SZ 17]
  Saudi Arabia:
    value: 0
    borders: [Trans-Jordan, SZ 34]
  Sikang:
    value: 1
    owner: china
    borders: [Chinghai, Himalaya, Hupeh, Ningxia, Yunnan]
  Solomon Islands:
    value: 0
    owner: uk
    borders: [SZ 46]
  Soviet Far East:
    value: 1
    owner: ussr
    borders: [Buryatia S.S.R., Stanovoj Chrebet, Yakut S.S.R., SZ 63]
  Spain:
    value: 0
    borders: [France, Gibraltar, SZ 12, SZ 13]
  Stanovoj Chrebet:
    value: 1
    owner: ussr
    borders: [Buryatia S.S.R., Mongolia, Soviet Far East, Yakut S.S.R.]
  Suiyuan:
    value: 1
    owner: china
    borders: [Hupeh, Kiangsu, Manchuria, Mongolia, Ningxia]
  Sweden:
    value: 0
    borders: [Finland, Norway, SZ 5]
  Switzerland:
    value: 0
    borders: [Balkans, France, Germany, Italy]
  Trans-Jordan:
    value: 1
    owner: uk
    borders: [Egypt, Persia, Saudi Arabia, Turkey, SZ 15, SZ 34]
  Turkey:
    value: 0
    borders: [Bulgaria/Romania, Caucasus, Persia, Trans-Jordan, SZ 15, SZ 16]
  Ukraine:
    value: 2
    owner: ussr
    borders: [Bulgaria/Romania, Caucasus, East Poland, Eastern Ukraine, SZ 16]
  Union of South Africa:
    value: 2
    owner: uk
    borders: [Angola, Mozambique, Rhodesia, SZ 27, SZ 28]
    also: [South Africa]
  United Kingdom:
    value: 8
    capital of: uk
    borders: [Eire, SZ 2, SZ 3, SZ 6, SZ 7, SZ 8]
    also: [UK, Britain, London]
  Urals:
    value: 1
    owner: ussr
    borders: [Archangel, Evenki National Okrug, Novosibirsk, Russia]
  Wake Island:
    value: 0
    owner: usa
    borders: [SZ 52]
  West Indies:
    value: 1
    owner: usa
    borders: [SZ 19]
  Western Canada:
    value: 1
    owner: uk
    borders: [Alaska, Central United States, Eastern Canada, Western United States, SZ 56, SZ 65]
  Western United States:
    value: 10
    owner: usa
    borders: [Central United States, Mexico, Western Canada, SZ 56]
    also: [San Francisco, Western US, Western USA, WUS]
  Yakut S.S.R.:
    value: 1
    owner: ussr
    borders: [Evenki National Okrug, Mongolia, Soviet Far East, Stanovoj Chrebet]
    also: [Yakut]
  Yunnan:
    value: 1
    owner: china
    borders: [Burma, French Indo-China/Thailand, Fukien, Himalaya, Hupeh, Sikang]

sea zones:
  SZ 1:
    borders: [Eastern Canada, SZ 2, SZ 8, SZ 9]
    also: [Sea Zone 1, 1 Sea Zone]
  SZ 2:
    borders: [Eire, Greenland, Iceland, United Kingdom, SZ 1, SZ 3, SZ 8]
    also: [Sea Zone 2, 2 Sea Zone]
  SZ 3:
    borders: [Norway, United Kingdom, SZ 2, SZ 4, SZ 6]
    also: [Sea Zone 3, 3 Sea Zone]
  SZ 4:
    borders: [Archangel, Finland, Karelia S.S.R., SZ 3]
    also: [Sea Zone 4, 4 Sea Zone, Karelia Sea Zone]
  SZ 5:
    borders: [Baltic States, Finland, Germany, Karelia S.S.R., Northwestern Europe, Norway, Poland,
      Sweden, SZ 6]
    also: [Sea Zone 5, 5 Sea Zone, Baltic Sea Zone]
  SZ 6:
    borders: [Northwestern Europe, Norway, United Kingdom, SZ 3, SZ 5, SZ 7]
    also: [Sea Zone 6, 6 Sea Zone, North Sea Zone]
  SZ 7:
    borders: [France, Northwestern Europe, United Kingdom, SZ 6, SZ 8, SZ 12]
    also: [Sea Zone 7, 7 Sea Zone]
  SZ 8:
    borders: [Eire, United Kingdom, SZ 1, SZ 2, SZ 7, SZ 9, SZ 12]
    also: [Sea Zone 8, 8 Sea Zone]
  SZ 9:
    borders: [Eastern Canada, SZ 1, SZ 8, SZ 10, SZ 11, SZ 12]
    also: [Sea Zone 9, 9 Sea Zone, East Canada Sea Zone]
  SZ 10:
    borders: [Eastern United States, Panama, SZ 9, SZ 11, SZ 19]
    also: [Sea Zone 10, 10 Sea Zone, East US Sea Zone]
  SZ 11:
    borders: [SZ 9, SZ 10, SZ 12, SZ 18, SZ 19]
    also: [Sea Zone 11, 11 Sea Zone]
  SZ 12:
    borders: [Gibraltar, Morocco/Algeria, Spain, SZ 7, SZ 8, SZ 9, SZ 11, SZ 13, SZ 17, SZ 18]
    also: [Sea Zone 12, 12 Sea Zone, West Spain Sea Zone]
  SZ 13:
    borders: [France, Gibraltar, Morocco/Algeria, Spain, SZ 12, SZ 14]
    also: [Sea Zone 13, 13 Sea Zone, West Mediterranean Sea Zone]
  SZ 14:
    borders: [Balkans, Italy, Libya, SZ 13, SZ 15, SZ 16]
    also: [Sea Zone 14, 14 Sea Zone, Central Mediterranean Sea Zone]
  SZ 15:
    borders: [Egypt, Trans-Jordan, Turkey, SZ 14, SZ 16, SZ 34]
    also: [Sea Zone 15, 15 Sea Zone, East Mediterranean Sea Zone]
  SZ 16:
    borders: [Bulgaria/Romania, Caucasus, Turkey, Ukraine, SZ 14, SZ 15]
    also: [Sea Zone 16, 16 Sea Zone, Black Sea Zone]
  SZ 17:
    borders: [French West Africa, Sahara, SZ 12, SZ 18, SZ 22, SZ 23]
    also: [Sea Zone 17, 17 Sea Zone, West Africa Sea Zone]
  SZ 18:
    borders: [Brazil, SZ 11, SZ 12, SZ 17, SZ 19, SZ 22]
    also: [Sea Zone 18, 18 Sea Zone]
  SZ 19:
    borders: [Northern South America, Panama, West Indies, SZ 10, SZ 11, SZ 18, SZ 20]
    also: [Sea Zone 19, 19 Sea Zone, Caribbean Sea Zone]
  SZ 20:
    borders: [Northern South America, Panama, Peruvian Central, SZ 19, SZ 21, SZ 55]
    also: [Sea Zone 20, 20 Sea Zone, West Panama Sea Zone]
  SZ 21:
    borders: [Argentina/Chile, Peruvian Central, SZ 20, SZ 25, SZ 44]
    also: [Sea Zone 21, 21 Sea Zone]
  SZ 22:
    borders: [Brazil, SZ 17, SZ 18, SZ 23, SZ 24, SZ 25]
    also: [Sea Zone 22, 22 Sea Zone]
  SZ 23:
    borders: [Angola, Belgian Congo, French Equatorial Africa, SZ 17, SZ 22, SZ 24, SZ 27]
    also: [Sea Zone 23, 23 Sea Zone, Congo Sea Zone]
  SZ 24:
    borders: [SZ 22, SZ 23, SZ 25, SZ 26, SZ 27]
    also: [Sea Zone 24, 24 Sea Zone]
  SZ 25:
    borders: [Argentina/Chile, SZ 21, SZ 22, SZ 24, SZ 26, SZ 43]
    also: [Sea Zone 25, 25 Sea Zone]
  SZ 26:
    borders: [SZ 24, SZ 25, SZ 27]
    also: [Sea Zone 26, 26 Sea Zone]
  SZ 27:
    borders: [Angola, Union of South Africa, SZ 23, SZ 24, SZ 26, SZ 28]
    also: [Sea Zone 27, 27 Sea Zone, Angola Sea Zone]
  SZ 28:
    borders: [French Madagascar, Union of South Africa, SZ 27, SZ 29, SZ 33]
    also: [Sea Zone 28, 28 Sea Zone, South Africa Sea Zone]
  SZ 29:
    borders: [French Madagascar, SZ 28, SZ 30, SZ 32]
    also: [Sea Zone 29, 29 Sea Zone]
  SZ 30:
    borders: [SZ 29, SZ 31, SZ 32, SZ 39, SZ 40]
    also: [Sea Zone 30, 30 Sea Zone]
  SZ 31:
    borders: [SZ 30, SZ 32, SZ 35, SZ 38, SZ 39]
    also: [Sea Zone 31, 31 Sea Zone]
  SZ 32:
    borders: [French Madagascar, SZ 29, SZ 30, SZ 31, SZ 33, SZ 34, SZ 35]
    also: [Sea Zone 32, 32 Sea Zone]
  SZ 33:
    borders: [French Madagascar, Mozambique, Rhodesia, SZ 28, SZ 32, SZ 34]
    also: [Sea Zone 33, 33 Sea Zone, Mozambique Sea Zone]
  SZ 34:
    borders: [Anglo-Egypt Sudan, Egypt, Italian Africa, Persia, Saudi Arabia, Trans-Jordan, SZ 15,
      SZ 32, SZ 33, SZ 35]
    also: [Sea Zone 34, 34 Sea Zone, Red Sea Zone]
  SZ 35:
    borders: [India, SZ 31, SZ 32, SZ 34, SZ 37, SZ 38]
    also: [Sea Zone 35, 35 Sea Zone, Indian Ocean Sea Zone]
  SZ 36:
    borders: [French Indo-China/Thailand, SZ 37, SZ 49, SZ 50, SZ 61]
    also: [Sea Zone 36, 36 Sea Zone, French Indo China Sea Zone]
  SZ 37:
    borders: [Burma, French Indo-China/Thailand, SZ 35, SZ 36, SZ 38, SZ 49]
    also: [Sea Zone 37, 37 Sea Zone]
  SZ 38:
    borders: [East Indies, SZ 31, SZ 35, SZ 37, SZ 39, SZ 48, SZ 49]
    also: [Sea Zone 38, 38 Sea Zone, East Indies Sea Zone]
  SZ 39:
    borders: [Australia, SZ 30, SZ 31, SZ 38, SZ 40, SZ 47, SZ 48]
    also: [Sea Zone 39, 39 Sea Zone]
  SZ 40:
    borders: [Australia, SZ 30, SZ 39, SZ 41]
    also: [Sea Zone 40, 40 Sea Zone]
  SZ 41:
    borders: [Australia, SZ 40, SZ 42, SZ 47]
    also: [Sea Zone 41, 41 Sea Zone]
  SZ 42:
    borders: [New Zealand, SZ 41, SZ 43, SZ 45, SZ 46, SZ 47]
    also: [Sea Zone 42, 42 Sea Zone, New Zealand Sea Zone]
  SZ 43:
    borders: [SZ 25, SZ 42, SZ 44, SZ 45]
    also: [Sea Zone 43, 43 Sea Zone]
  SZ 44:
    borders: [SZ 21, SZ 43, SZ 45, SZ 54, SZ 55]
    also: [Sea Zone 44, 44 Sea Zone]
  SZ 45:
    borders: [SZ 42, SZ 43, SZ 44, SZ 46, SZ 53, SZ 54]
    also: [Sea Zone 45, 45 Sea Zone]
  SZ 46:
    borders: [Solomon Islands, SZ 42, SZ 45, SZ 47, SZ 48, SZ 51, SZ 53]
    also: [Sea Zone 46, 46 Sea Zone, Solomon Islands Sea Zone]
  SZ 47:
    borders: [Australia, SZ 39, SZ 41, SZ 42, SZ 46, SZ 48]
    also: [Sea Zone 47, 47 Sea Zone]
  SZ 48:
    borders: [New Guinea, SZ 38, SZ 39, SZ 46, SZ 47, SZ 49, SZ 50, SZ 51]
    also: [Sea Zone 48, 48 Sea Zone, New Guinea Sea Zone]
  SZ 49:
    borders: [Borneo, SZ 36, SZ 37, SZ 38, SZ 48, SZ 50]
    also: [Sea Zone 49, 49 Sea Zone, Borneo Sea Zone]
  SZ 50:
    borders: [Philippine Islands, SZ 36, SZ 48, SZ 49, SZ 51, SZ 60, SZ 61]
    also: [Sea Zone 50, 50 Sea Zone, Philippines Sea Zone]
  SZ 51:
    borders: [Caroline Islands, SZ 46, SZ 48, SZ 50, SZ 52, SZ 53, SZ 60]
    also: [Sea Zone 51, 51 Sea Zone, Caroline Islands Sea Zone]
  SZ 52:
    borders: [Wake Island, SZ 51, SZ 53, SZ 57, SZ 59, SZ 60]
    also: [Sea Zone 52, 52 Sea Zone, Wake Island Sea Zone]
  SZ 53:
    borders: [Hawaiian Islands, SZ 45, SZ 46, SZ 51, SZ 52, SZ 54, SZ 56, SZ 57]
    also: [Sea Zone 53, 53 Sea Zone, Hawaii Sea Zone]
  SZ 54:
    borders: [SZ 44, SZ 45, SZ 53, SZ 55, SZ 56]
    also: [Sea Zone 54, 54 Sea Zone]
  SZ 55:
    borders: [Mexico, SZ 20, SZ 44, SZ 54, SZ 56]
    also: [Sea Zone 55, 55 Sea Zone, Mexico Sea Zone]
  SZ 56:
    borders: [Western Canada, Western United States, SZ 53, SZ 54, SZ 55, SZ 57, SZ 65]
    also: [Sea Zone 56, 56 Sea Zone, West US Sea Zone]
  SZ 57:
    borders: [Midway, SZ 52, SZ 53, SZ 56, SZ 58, SZ 59, SZ 64, SZ 65]
    also: [Sea Zone 57, 57 Sea Zone, Midway Sea Zone]
  SZ 58:
    borders: [SZ 57, SZ 59, SZ 62, SZ 63, SZ 64]
    also: [Sea Zone 58, 58 Sea Zone]
  SZ 59:
    borders: [Iwo Jima, SZ 52, SZ 57, SZ 58, SZ 60, SZ 62]
    also: [Sea Zone 59, 59 Sea Zone]
  SZ 60:
    borders: [Okinawa, SZ 50, SZ 51, SZ 52, SZ 59, SZ 61, SZ 62]
    also: [Sea Zone 60, 60 Sea Zone, Okinawa Sea Zone]
  SZ 61:
    borders: [Formosa, Fukien, Kiangsu, Kwangtung, SZ 36, SZ 50, SZ 60, SZ 62]
    also: [Sea Zone 61, 61 Sea Zone, Kwangtung Sea Zone]
  SZ 62:
    borders: [Buryatia S.S.R., Japan, Manchuria, SZ 58, SZ 59, SZ 60, SZ 61, SZ 63]
    also: [Sea Zone 62, 62 Sea Zone, Japan Sea Zone]
  SZ 63:
    borders: [Buryatia S.S.R., Soviet Far East, SZ 58, SZ 62, SZ 64]
    also: [Sea Zone 63, 63 Sea Zone, Soviet Far East Sea Zone]
  SZ 64:
    borders: [Alaska, SZ 57, SZ 58, SZ 63, SZ 65]
    also: [Sea Zone 64, 64 Sea Zone, Alaska Sea Zone]
  SZ 65:
    borders: [Alaska, Western Canada, SZ 56, SZ 57, SZ 64]
    also: [Sea Zone 65, 65 Sea Zone, West Canada Sea Zone]

canals:
  Suez Canal:
    joins: [SZ 15, SZ 34]
    gates: [Egypt, Trans-Jordan]
  Panama Canal:
    joins: [SZ 19, SZ 20]
    gates: [Panama]

regions:
  impassable: [Afghanistan, Angola, Argentina/Chile, Eire, Himalaya, Mongolia, Mozambique,
    Northern South America, Peruvian Central, Sahara, Saudi Arabia, Spain, Sweden, Switzerland,
    Turkey]
  islands: [Borneo, Caroline Islands, East Indies, Formosa, Greenland, Hawaiian Islands, Iceland,
    Iwo Jima, Japan, Midway, New Guinea, New Zealand, Okinawa, Philippine Islands, Solomon Islands,
    Wake Island, West Indies]
  victory cities: [Australia, Caucasus, Eastern Canada, Eastern United States, France, Germany,
    Hawaiian Islands, India, Italy, Japan, Karelia S.S.R., Kiangsu, Kwangtung, Philippine Islands,
    Poland, Russia, United Kingdom, Western United States]
  China: [Chinghai, Fukien, Hupeh, Kiangsu, Manchuria, Ningxia, Sikang, Suiyuan, Yunnan]
  Africa: [Anglo-Egypt Sudan, Belgian Congo, Egypt, French Equatorial Africa, French Madagascar,
    French West Africa, Italian Africa, Libya, Morocco/Algeria, Rhodesia, Union of South Africa]
  Mediterranean: [SZ 13, SZ 14, SZ 15]

setups:
  "1941":
    cash: {germany: 31, ussr: 30, japan: 17, uk: 43, italy: 10, usa: 40}
    conquests:
      japan: [Kiangsu, Manchuria]
    units:
      germany:
        Bulgaria/Romania: {infantry: 3, artillery: 1, tank: 2}
        Czechoslovakia/Hungary: {tank: 2}
        Finland: {infantry: 2}
        France: {infantry: 2, tank: 1}
        Germany: {factory: 1, aa-gun: 1, infantry: 3, artillery: 1, fighter: 1, bomber: 1}
        Libya: {infantry: 1, artillery: 1, tank: 1}
        Morocco/Algeria: {infantry: 1}
        Northwestern Europe: {infantry: 1, fighter: 1}
        Norway: {infantry: 2, fighter: 1}
        Poland: {infantry: 4, artillery: 1, tank: 2, fighter: 1}
        SZ 5: {cruiser: 1, submarine: 1, transport: 1}
        SZ 7: {submarine: 2}
        SZ 13: {transport: 1}
      ussr:
        Archangel: {infantry: 2}
        Baltic States: {infantry: 3}
        Belorussia: {infantry: 2}
        Buryatia S.S.R.: {infantry: 3}
        Caucasus: {factory: 1, aa-gun: 1, infantry: 4}
        East Poland: {infantry: 2}
        Eastern Ukraine: {infantry: 1}
        Evenki National Okrug: {infantry: 1}
        Karelia S.S.R.: {factory: 1, aa-gun: 1, infantry: 5, artillery: 1}
        Kazakh S.S.R.: {infantry: 2}
        Novosibirsk: {infantry: 2}
        Russia: {factory: 1, aa-gun: 1, infantry: 3, artillery: 1, tank: 1}
        Soviet Far East: {infantry: 2}
        Stanovoj Chrebet: {infantry: 2}
        Ukraine: {infantry: 2}
        Yakut S.S.R.: {infantry: 1}
        SZ 4: {submarine: 1}
      japan:
        Caroline Islands: {infantry: 3}
        Formosa: {fighter: 1}
        French Indo-China/Thailand: {infantry: 3}
        Iwo Jima: {infantry: 1}
        Japan: {factory: 1, aa-gun: 1, infantry: 4, artillery: 1, tank: 1, fighter: 1}
        Kiangsu: {infantry: 3}
        Manchuria: {infantry: 3, fighter: 1}
        Okinawa: {infantry: 1}
        SZ 51: {transport: 2, destroyer: 1}
        SZ 57: {carrier: 2, fighter: 4}
        SZ 61: {transport: 2, infantry: 3, artillery: 1, cruiser: 1, carrier: 1, fighter: 2, battleship: 1}
        SZ 62: {transport: 1}
      uk:
        Australia: {aa-gun: 1, infantry: 3, artillery: 1}
        Burma: {infantry: 1}
        Eastern Canada: {tank: 1}
        Egypt: {infantry: 2, artillery: 1, tank: 1, fighter: 1}
        India: {infantry: 3, artillery: 1, aa-gun: 1}
        Kwangtung: {infantry: 1}
        Trans-Jordan: {infantry: 2}
        Union of South Africa: {infantry: 2}
        United Kingdom: {factory: 1, aa-gun: 1, infantry: 2, artillery: 1, tank: 1, fighter: 2, bomber: 1}
        Western Canada: {infantry: 1}
        SZ 2: {transport: 1, battleship: 1}
        SZ 6: {destroyer: 1}
        SZ 9: {transport: 1, destroyer: 1}
        SZ 12: {cruiser: 1, destroyer: 1}
        SZ 35: {transport: 1, destroyer: 1}
        SZ 41: {transport: 1, destroyer: 1}
      italy:
        Balkans: {infantry: 2, tank: 1}
        Italy: {factory: 1, aa-gun: 1, tank: 1, fighter: 1, infantry: 1, artillery: 1}
        Libya: {infantry: 2}
        SZ 14: {transport: 1, cruiser: 2, battleship: 1}
      usa:
        Alaska: {infantry: 1}
        Central United States: {infantry: 1}
        Eastern United States: {factory: 1, aa-gun: 1, infantry: 1, artillery: 1, fighter: 1, bomber: 1}
        Hawaiian Islands: {infantry: 1, fighter: 1}
        Midway: {infantry: 1}
        Philippine Islands: {infantry: 2}
        Wake Island: {infantry: 1}
        Western United States: {factory: 1, aa-gun: 1, infantry: 1, fighter: 1, bomber: 1}
        SZ 10: {transport: 1, destroyer: 1}
        SZ 44: {destroyer: 1, fighter: 1, carrier: 1}
        SZ 50: {transport: 1, destroyer: 1}
        SZ 53: {battleship: 1}
        SZ 56: {transport: 1, destroyer: 1}
      china:
        Fukien: {infantry: 1}
        Hupeh: {infantry: 1}
        Suiyuan: {infantry: 1}
        Yunnan: {infantry: 1, fighter: 1}
  "1942":
    cash: {germany: 37, ussr: 24, japan: 31, uk: 31, italy: 10, usa: 38}
    conquests:
      germany: [Baltic States, Belorussia, East Poland, Eastern Ukraine, Ukraine]
      japan: [Borneo, Burma, East Indies, Kiangsu, Kwangtung, Manchuria, New Guinea,
        Philippine Islands, Solomon Islands, Wake Island]
    units:
      germany:
        Baltic States: {infantry: 3}
        Belorussia: {infantry: 3}
        Bulgaria/Romania: {infantry: 2, tank: 1, fighter: 1}
        Czechoslovakia/Hungary: {infantry: 2}
        East Poland: {infantry: 2, artillery: 1, fighter: 1}
        Eastern Ukraine: {infantry: 2, tank: 2, artillery: 1}
        Finland: {infantry: 2}
        France: {aa-gun: 1, infantry: 1, tank: 1, fighter: 1}
        Germany: {factory: 1, aa-gun: 1, infantry: 4, tank: 2, fighter: 1, bomber: 1}
        Libya: {infantry: 1, tank: 1}
        Morocco/Algeria: {infantry: 1, artillery: 1}
        Northwestern Europe: {infantry: 1, tank: 1}
        Norway: {infantry: 3, fighter: 1}
        Poland: {infantry: 2, tank: 1}
        Ukraine: {infantry: 2, tank: 1}
        SZ 5: {submarine: 1, destroyer: 1, cruiser: 1, transport: 1}
        SZ 7: {submarine: 1}
        SZ 8: {submarine: 1}
        SZ 13: {transport: 1, destroyer: 1}
      ussr:
        Archangel: {infantry: 3, tank: 1}
        Buryatia S.S.R.: {infantry: 3}
        Caucasus: {factory: 1, aa-gun: 1, infantry: 3, artillery: 1, tank: 1}
        Evenki National Okrug: {infantry: 1}
        Karelia S.S.R.: {factory: 1, aa-gun: 1, infantry: 3, fighter: 1}
        Kazakh S.S.R.: {infantry: 2}
        Novosibirsk: {infantry: 2}
        Russia: {factory: 1, aa-gun: 1, infantry: 3, artillery: 1, tank: 2, bomber: 1}
        Soviet Far East: {infantry: 3}
        Stanovoj Chrebet: {infantry: 1}
        Urals: {infantry: 1}
        Yakut S.S.R.: {infantry: 1}
        SZ 4: {submarine: 1}
      japan:
        Borneo: {infantry: 1}
        Burma: {infantry: 1}
        Caroline Islands: {infantry: 1}
        East Indies: {infantry: 1}
        Formosa: {fighter: 1}
        French Indo-China/Thailand: {infantry: 2, fighter: 1}
        Iwo Jima: {infantry: 1}
        Japan: {aa-gun: 1, factory: 1, infantry: 4, artillery: 1, tank: 1, fighter: 1, bomber: 1}
        Kiangsu: {infantry: 3}
        Kwangtung: {infantry: 1}
        Manchuria: {infantry: 2, fighter: 1}
        New Guinea: {infantry: 1}
        Okinawa: {infantry: 1}
        Philippine Islands: {infantry: 2}
        Solomon Islands: {infantry: 1}
        Wake Island: {infantry: 1}
        SZ 38: {fighter: 2, carrier: 1, battleship: 1}
        SZ 46: {submarine: 1}
        SZ 50: {cruiser: 1}
        SZ 51: {destroyer: 1, carrier: 1, fighter: 1}
        SZ 62: {transport: 1, battleship: 1}
      uk:
        Australia: {aa-gun: 1, infantry: 3, fighter: 1}
        Eastern Canada: {infantry: 2, tank: 1}
        Egypt: {infantry: 3, tank: 1, fighter: 1}
        India: {aa-gun: 1, infantry: 3}
        New Zealand: {infantry: 1}
        Persia: {infantry: 1}
        Trans-Jordan: {infantry: 1, artillery: 1}
        Union of South Africa: {infantry: 1, artillery: 1}
        United Kingdom: {factory: 1, aa-gun: 1, infantry: 2, artillery: 1, tank: 1, fighter: 2, bomber: 1}
        Western Canada: {infantry: 1}
        SZ 1: {transport: 1, cruiser: 1}
        SZ 2: {transport: 1, destroyer: 1, battleship: 1}
        SZ 12: {cruiser: 1, destroyer: 1}
        SZ 15: {destroyer: 1}
        SZ 27: {transport: 1}
        SZ 35: {transport: 1, destroyer: 1, fighter: 1, carrier: 1}
      italy:
        Balkans: {infantry: 2, tank: 1}
        Italy: {factory: 1, aa-gun: 1, tank: 2, fighter: 1, infantry: 2, artillery: 1}
        Libya: {infantry: 2}
        SZ 14: {transport: 1, cruiser: 2, battleship: 1}
      usa:
        Alaska: {infantry: 1}
        Central United States: {infantry: 2}
        Eastern United States: {factory: 1, aa-gun: 1, infantry: 2, artillery: 1, tank: 1, fighter: 1, bomber: 1}
        Hawaiian Islands: {infantry: 2, fighter: 1}
        Midway: {infantry: 1}
        United Kingdom: {bomber: 1}
        Western United States: {factory: 1, aa-gun: 1, infantry: 2, fighter: 1, bomber: 1}
        SZ 10: {transport: 2, destroyer: 1}
        SZ 20: {destroyer: 1}
        SZ 53: {destroyer: 1, fighter: 1, carrier: 1}
        SZ 56: {transport: 1, submarine: 1, cruiser: 1, battleship: 1}
      china:
        Chinghai: {infantry: 1}
        Fukien: {infantry: 1}
        Hupeh: {infantry: 1}
        Ningxia: {infantry: 1}
        Sikang: {infantry: 1}
        Suiyuan: {infantry: 2}
        Yunnan: {infantry: 2, fighter: 1}
