# The 1942 Second Edition board. Its facts are those of the map by the TripleA community (Hobbes and
# Veqryn), and were not compared with a printed board.

territories:
  Afghanistan:
    value: 0
    borders: [Himalaya, India, Kazakh S.S.R., Persia, Szechwan]
  Alaska:
    value: 2
    owner: usa
    borders: [Western Canada, SZ 64, SZ 65]
  Algeria:
    value: 1
    owner: germany
    borders: [Libya, Morocco, Sahara, SZ 14]
  Anglo-Egyptian Sudan:
    value: 0
    owner: uk
    borders: [Belgian Congo, Egypt, French Equatorial Africa, Italian East Africa, Rhodesia, Sahara,
      SZ 34]
  Angola:
    value: 0
    borders: [Belgian Congo, Union of South Africa, SZ 27]
  Anhwei:
    value: 1
    owner: usa
    borders: [Kiangsu, Kwangtung, Manchuria, Mongolia, Sinkiang, Szechwan]
  Archangel:
    value: 1
    owner: ussr
    borders: [Evenki National Okrug, Karelia S.S.R., Russia, Vologda, West Russia, SZ 4]
  Baltic States:
    value: 2
    owner: germany
    borders: [Belorussia, Germany, Karelia S.S.R., Poland, SZ 5]
  Belgian Congo:
    value: 1
    owner: uk
    borders: [Anglo-Egyptian Sudan, Angola, French Equatorial Africa, Rhodesia,
      Union of South Africa, SZ 24]
  Belorussia:
    value: 2
    owner: germany
    borders: [Baltic States, Karelia S.S.R., Poland, Ukraine S.S.R., West Russia]
  Borneo:
    value: 4
    owner: japan
    borders: [SZ 47]
  Brazil:
    value: 3
    owner: usa
    borders: [Colombia/Ecuador, Peru/Argentina, Venezuela, SZ 22]
  Bulgaria/Romania:
    value: 2
    owner: germany
    borders: [Germany, Poland, Southern Europe, Turkey, Ukraine S.S.R., SZ 16]
  Burma:
    value: 1
    owner: uk
    borders: [French Indo-China/Thailand, Himalaya, India, Yunnan, SZ 36]
  Buryatia S.S.R.:
    value: 1
    owner: ussr
    borders: [Manchuria, Mongolia, Soviet Far East, Yakut S.S.R., SZ 62, SZ 63]
    also: [Buryatia]
  Caroline Islands:
    value: 0
    owner: japan
    borders: [SZ 50]
  Caucasus:
    value: 4
    owner: ussr
    borders: [Kazakh S.S.R., Persia, Russia, Turkey, Ukraine S.S.R., West Russia, SZ 16]
  Central America:
    value: 1
    owner: usa
    borders: [Colombia/Ecuador, East Mexico, SZ 18, SZ 19]
  Central United States:
    value: 6
    owner: usa
    borders: [East Mexico, Eastern Canada, Eastern United States, Western United States, SZ 11]
  Chile:
    value: 0
    borders: [Peru/Argentina, SZ 20, SZ 21]
  Colombia/Ecuador:
    value: 0
    borders: [Brazil, Central America, Peru/Argentina, Venezuela, SZ 18, SZ 19]
    also: [Colombia Equador]
  East Indies:
    value: 4
    owner: japan
    borders: [SZ 37]
  East Mexico:
    value: 0
    owner: usa
    borders: [Central America, Central United States, Mexico, SZ 11, SZ 18, SZ 19]
  Eastern Australia:
    value: 1
    owner: uk
    borders: [Western Australia, SZ 39, SZ 45]
  Eastern Canada:
    value: 3
    owner: uk
    borders: [Central United States, Eastern United States, Western Canada, SZ 1, SZ 10]
  Eastern United States:
    value: 12
    capital of: usa
    borders: [Central United States, Eastern Canada, SZ 11]
    also: [Washington, Eastern US, Eastern USA, EUS]
  Egypt:
    value: 2
    owner: uk
    borders: [Anglo-Egyptian Sudan, Libya, Sahara, Trans-Jordan, SZ 17, SZ 34]
  Eire:
    value: 0
    borders: [United Kingdom, SZ 7, SZ 8]
  Evenki National Okrug:
    value: 1
    owner: ussr
    borders: [Archangel, Mongolia, Novosibirsk, Sinkiang, Vologda, Yakut S.S.R.]
    also: [Evenki, "Evenki Nat'l Okrug"]
  Finland:
    value: 1
    owner: germany
    borders: [Karelia S.S.R., Norway, Sweden, SZ 3, SZ 5]
  Formosa:
    value: 0
    owner: japan
    borders: [SZ 61]
  France:
    value: 6
    owner: germany
    borders: [Germany, Italy, Northwestern Europe, Spain/Portugal, Switzerland, SZ 8, SZ 14]
    also: [Paris]
  French Equatorial Africa:
    value: 1
    owner: uk
    borders: [Anglo-Egyptian Sudan, Belgian Congo, French West Africa, Sahara, SZ 24]
  French Indo-China/Thailand:
    value: 2
    owner: japan
    borders: [Burma, Malaya, Yunnan, SZ 36]
  French Madagascar:
    value: 1
    owner: uk
    borders: [SZ 28, SZ 29, SZ 32, SZ 33]
  French West Africa:
    value: 1
    owner: uk
    borders: [French Equatorial Africa, Sahara, SZ 23]
  Germany:
    value: 10
    capital of: germany
    borders: [Baltic States, Bulgaria/Romania, France, Italy, Northwestern Europe, Poland,
      Southern Europe, Switzerland, SZ 5]
    also: [Berlin]
  Gibraltar:
    value: 0
    owner: uk
    borders: [Spain/Portugal, SZ 13, SZ 14]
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
    borders: [Afghanistan, Burma, India, Szechwan, Yunnan]
  Iceland:
    value: 0
    owner: uk
    borders: [SZ 3]
  India:
    value: 3
    owner: uk
    borders: [Afghanistan, Burma, Himalaya, Persia, SZ 35]
    also: [Calcutta]
  Italian East Africa:
    value: 1
    owner: uk
    borders: [Anglo-Egyptian Sudan, Rhodesia, SZ 33, SZ 34]
  Italy:
    value: 3
    owner: germany
    borders: [France, Germany, Southern Europe, Switzerland, SZ 15]
    also: [Rome]
  Iwo Jima:
    value: 0
    owner: japan
    borders: [SZ 59]
  Japan:
    value: 8
    capital of: japan
    borders: [SZ 60, SZ 62]
    also: [Tokyo]
  Karelia S.S.R.:
    value: 2
    owner: ussr
    borders: [Archangel, Baltic States, Belorussia, Finland, West Russia, SZ 4, SZ 5]
    also: [Karelia, Leningrad]
  Kazakh S.S.R.:
    value: 2
    owner: ussr
    borders: [Afghanistan, Caucasus, Novosibirsk, Persia, Russia, Sinkiang, Szechwan]
    also: [Kazakh]
  Kiangsu:
    value: 2
    owner: japan
    borders: [Anhwei, Kwangtung, Manchuria, SZ 61]
    also: [Shanghai]
  Kwangtung:
    value: 2
    owner: japan
    borders: [Anhwei, Kiangsu, Szechwan, Yunnan, SZ 61]
  Libya:
    value: 1
    owner: germany
    borders: [Algeria, Egypt, Sahara, SZ 15]
  Malaya:
    value: 1
    owner: japan
    borders: [French Indo-China/Thailand, SZ 36]
  Manchuria:
    value: 3
    owner: japan
    borders: [Anhwei, Buryatia S.S.R., Kiangsu, Mongolia, SZ 62]
  Mexico:
    value: 2
    owner: usa
    borders: [East Mexico, Western United States, SZ 55]
  Midway:
    value: 0
    owner: usa
    borders: [SZ 57]
  Mongolia:
    value: 0
    borders: [Anhwei, Buryatia S.S.R., Evenki National Okrug, Manchuria, Sinkiang, Yakut S.S.R.]
  Morocco:
    value: 1
    owner: germany
    borders: [Algeria, Sahara, SZ 13, SZ 14]
  Mozambique:
    value: 0
    borders: [Rhodesia, Union of South Africa, SZ 28, SZ 33]
  New Guinea:
    value: 1
    owner: japan
    borders: [SZ 49]
  New Zealand:
    value: 1
    owner: uk
    borders: [SZ 40]
  Northwestern Europe:
    value: 2
    owner: germany
    borders: [France, Germany, SZ 5, SZ 6, SZ 8]
    also: [NW Europe]
  Norway:
    value: 2
    owner: germany
    borders: [Finland, Sweden, SZ 3, SZ 5, SZ 6]
  Novosibirsk:
    value: 1
    owner: ussr
    borders: [Evenki National Okrug, Kazakh S.S.R., Russia, Sinkiang, Vologda]
  Okinawa:
    value: 0
    owner: japan
    borders: [SZ 51]
  Persia:
    value: 1
    owner: uk
    borders: [Afghanistan, Caucasus, India, Kazakh S.S.R., Trans-Jordan, Turkey, SZ 34]
  Peru/Argentina:
    value: 0
    borders: [Brazil, Chile, Colombia/Ecuador, SZ 19, SZ 21]
  Philippine Islands:
    value: 3
    owner: japan
    borders: [SZ 48]
    also: [Manila, Philippines]
  Poland:
    value: 2
    owner: germany
    borders: [Baltic States, Belorussia, Bulgaria/Romania, Germany, Ukraine S.S.R.]
  Rhodesia:
    value: 1
    owner: uk
    borders: [Anglo-Egyptian Sudan, Belgian Congo, Italian East Africa, Mozambique,
      Union of South Africa, SZ 33]
  Russia:
    value: 8
    capital of: ussr
    borders: [Archangel, Caucasus, Kazakh S.S.R., Novosibirsk, Vologda, West Russia]
    also: [Moscow]
  Sahara:
    value: 0
    borders: [Algeria, Anglo-Egyptian Sudan, Egypt, French Equatorial Africa, French West Africa,
      Libya, Morocco, SZ 23]
  Saudi Arabia:
    value: 0
    borders: [Trans-Jordan, SZ 34]
  Sinkiang:
    value: 1
    owner: usa
    borders: [Anhwei, Evenki National Okrug, Kazakh S.S.R., Mongolia, Novosibirsk, Szechwan]
  Solomon Islands:
    value: 0
    owner: japan
    borders: [SZ 44]
  Southern Europe:
    value: 2
    owner: germany
    borders: [Bulgaria/Romania, Germany, Italy, Turkey, SZ 15]
  Soviet Far East:
    value: 1
    owner: ussr
    borders: [Buryatia S.S.R., Yakut S.S.R., SZ 63]
  Spain/Portugal:
    value: 0
    borders: [France, Gibraltar, SZ 13, SZ 14]
  Sweden:
    value: 0
    borders: [Finland, Norway, SZ 5]
  Switzerland:
    value: 0
    borders: [France, Germany, Italy]
  Szechwan:
    value: 1
    owner: usa
    borders: [Afghanistan, Anhwei, Himalaya, Kazakh S.S.R., Kwangtung, Sinkiang, Yunnan]
  Trans-Jordan:
    value: 1
    owner: uk
    borders: [Egypt, Persia, Saudi Arabia, Turkey, SZ 17, SZ 34]
  Turkey:
    value: 0
    borders: [Bulgaria/Romania, Caucasus, Persia, Southern Europe, Trans-Jordan, SZ 15, SZ 16,
      SZ 17]
  Ukraine S.S.R.:
    value: 2
    owner: germany
    borders: [Belorussia, Bulgaria/Romania, Caucasus, Poland, West Russia, SZ 16]
    also: [Ukraine]
  Union of South Africa:
    value: 2
    owner: uk
    borders: [Angola, Belgian Congo, Mozambique, Rhodesia, SZ 27, SZ 28]
    also: [South Africa]
  United Kingdom:
    value: 8
    capital of: uk
    borders: [Eire, SZ 6, SZ 7, SZ 8]
    also: [UK, Britain, London]
  Venezuela:
    value: 0
    borders: [Brazil, Colombia/Ecuador, SZ 18]
  Vologda:
    value: 2
    owner: ussr
    borders: [Archangel, Evenki National Okrug, Novosibirsk, Russia]
  Wake Island:
    value: 0
    owner: japan
    borders: [SZ 52]
  West Indies:
    value: 1
    owner: usa
    borders: [SZ 18]
  West Russia:
    value: 2
    owner: germany
    borders: [Archangel, Belorussia, Caucasus, Karelia S.S.R., Russia, Ukraine S.S.R.]
  Western Australia:
    value: 1
    owner: uk
    borders: [Eastern Australia, SZ 38, SZ 46]
  Western Canada:
    value: 1
    owner: uk
    borders: [Alaska, Eastern Canada, Western United States, SZ 65]
  Western United States:
    value: 10
    owner: usa
    borders: [Central United States, Mexico, Western Canada, SZ 56]
    also: [San Francisco, Western US, Western USA, WUS]
  Yakut S.S.R.:
    value: 1
    owner: ussr
    borders: [Buryatia S.S.R., Evenki National Okrug, Mongolia, Soviet Far East]
    also: [Yakut]
  Yunnan:
    value: 1
    owner: usa
    borders: [Burma, French Indo-China/Thailand, Himalaya, Kwangtung, Szechwan, SZ 61]

sea zones:
  SZ 1:
    borders: [Eastern Canada, SZ 2, SZ 10]
    also: [Sea Zone 1, 1 Sea Zone]
  SZ 2:
    borders: [Greenland, SZ 1, SZ 3, SZ 7, SZ 9, SZ 10]
    also: [Sea Zone 2, 2 Sea Zone]
  SZ 3:
    borders: [Finland, Iceland, Norway, SZ 2, SZ 4, SZ 6, SZ 7]
    also: [Sea Zone 3, 3 Sea Zone]
  SZ 4:
    borders: [Archangel, Karelia S.S.R., SZ 3]
    also: [Sea Zone 4, 4 Sea Zone, Karelia Sea Zone]
  SZ 5:
    borders: [Baltic States, Finland, Germany, Karelia S.S.R., Northwestern Europe, Norway, Sweden,
      SZ 6]
    also: [Sea Zone 5, 5 Sea Zone, Baltic Sea Zone]
  SZ 6:
    borders: [Northwestern Europe, Norway, United Kingdom, SZ 3, SZ 5, SZ 7, SZ 8]
    also: [Sea Zone 6, 6 Sea Zone, North Sea Zone]
  SZ 7:
    borders: [Eire, United Kingdom, SZ 2, SZ 3, SZ 6, SZ 8, SZ 9]
    also: [Sea Zone 7, 7 Sea Zone]
  SZ 8:
    borders: [Eire, France, Northwestern Europe, United Kingdom, SZ 6, SZ 7, SZ 9, SZ 13]
    also: [Sea Zone 8, 8 Sea Zone]
  SZ 9:
    borders: [SZ 2, SZ 7, SZ 8, SZ 10, SZ 12, SZ 13]
    also: [Sea Zone 9, 9 Sea Zone]
  SZ 10:
    borders: [Eastern Canada, SZ 1, SZ 2, SZ 9, SZ 11, SZ 12]
    also: [Sea Zone 10, 10 Sea Zone, East Canada Sea Zone]
  SZ 11:
    borders: [Central United States, East Mexico, Eastern United States, SZ 10, SZ 12, SZ 18]
    also: [Sea Zone 11, 11 Sea Zone, East US Sea Zone]
  SZ 12:
    borders: [SZ 9, SZ 10, SZ 11, SZ 13, SZ 18, SZ 22, SZ 23]
    also: [Sea Zone 12, 12 Sea Zone]
  SZ 13:
    borders: [Gibraltar, Morocco, Spain/Portugal, SZ 8, SZ 9, SZ 12, SZ 14, SZ 23]
    also: [Sea Zone 13, 13 Sea Zone, West Spain Sea Zone]
  SZ 14:
    borders: [Algeria, France, Gibraltar, Morocco, Spain/Portugal, SZ 13, SZ 15]
    also: [Sea Zone 14, 14 Sea Zone, West Mediterranean Sea Zone]
  SZ 15:
    borders: [Italy, Libya, Southern Europe, Turkey, SZ 14, SZ 16, SZ 17]
    also: [Sea Zone 15, 15 Sea Zone, Central Mediterranean Sea Zone]
  SZ 16:
    borders: [Bulgaria/Romania, Caucasus, Turkey, Ukraine S.S.R., SZ 15]
    also: [Sea Zone 16, 16 Sea Zone, Black Sea Zone]
  SZ 17:
    borders: [Egypt, Trans-Jordan, Turkey, SZ 15, SZ 34]
    also: [Sea Zone 17, 17 Sea Zone, East Mediterranean Sea Zone]
  SZ 18:
    borders: [Central America, Colombia/Ecuador, East Mexico, Venezuela, West Indies, SZ 11, SZ 12,
      SZ 19, SZ 22]
    also: [Sea Zone 18, 18 Sea Zone, Caribbean Sea Zone]
  SZ 19:
    borders: [Central America, Colombia/Ecuador, East Mexico, Peru/Argentina, SZ 18, SZ 20, SZ 55]
    also: [Sea Zone 19, 19 Sea Zone, West Panama Sea Zone]
  SZ 20:
    borders: [Chile, SZ 19, SZ 21, SZ 42]
    also: [Sea Zone 20, 20 Sea Zone]
  SZ 21:
    borders: [Chile, Peru/Argentina, SZ 20, SZ 22, SZ 25, SZ 26, SZ 41]
    also: [Sea Zone 21, 21 Sea Zone]
  SZ 22:
    borders: [Brazil, SZ 12, SZ 18, SZ 21, SZ 23, SZ 25]
    also: [Sea Zone 22, 22 Sea Zone]
  SZ 23:
    borders: [French West Africa, Sahara, SZ 12, SZ 13, SZ 22, SZ 24, SZ 25]
    also: [Sea Zone 23, 23 Sea Zone, West Africa Sea Zone]
  SZ 24:
    borders: [Belgian Congo, French Equatorial Africa, SZ 23, SZ 25, SZ 27]
    also: [Sea Zone 24, 24 Sea Zone, Congo Sea Zone]
  SZ 25:
    borders: [SZ 21, SZ 22, SZ 23, SZ 24, SZ 26, SZ 27]
    also: [Sea Zone 25, 25 Sea Zone]
  SZ 26:
    borders: [SZ 21, SZ 25, SZ 27]
    also: [Sea Zone 26, 26 Sea Zone]
  SZ 27:
    borders: [Angola, Union of South Africa, SZ 24, SZ 25, SZ 26, SZ 28]
    also: [Sea Zone 27, 27 Sea Zone, Angola Sea Zone]
  SZ 28:
    borders: [French Madagascar, Mozambique, Union of South Africa, SZ 27, SZ 29, SZ 33]
    also: [Sea Zone 28, 28 Sea Zone, South Africa Sea Zone]
  SZ 29:
    borders: [French Madagascar, SZ 28, SZ 30, SZ 31, SZ 32]
    also: [Sea Zone 29, 29 Sea Zone]
  SZ 30:
    borders: [SZ 29, SZ 31, SZ 37, SZ 38]
    also: [Sea Zone 30, 30 Sea Zone]
  SZ 31:
    borders: [SZ 29, SZ 30, SZ 32, SZ 35, SZ 37]
    also: [Sea Zone 31, 31 Sea Zone]
  SZ 32:
    borders: [French Madagascar, SZ 29, SZ 31, SZ 33, SZ 34, SZ 35]
    also: [Sea Zone 32, 32 Sea Zone]
  SZ 33:
    borders: [French Madagascar, Italian East Africa, Mozambique, Rhodesia, SZ 28, SZ 32, SZ 34]
    also: [Sea Zone 33, 33 Sea Zone, Mozambique Sea Zone]
  SZ 34:
    borders: [Anglo-Egyptian Sudan, Egypt, Italian East Africa, Persia, Saudi Arabia, Trans-Jordan,
      SZ 17, SZ 32, SZ 33, SZ 35]
    also: [Sea Zone 34, 34 Sea Zone, Red Sea Zone]
  SZ 35:
    borders: [India, SZ 31, SZ 32, SZ 34, SZ 36, SZ 37]
    also: [Sea Zone 35, 35 Sea Zone, Indian Ocean Sea Zone]
  SZ 36:
    borders: [Burma, French Indo-China/Thailand, Malaya, SZ 35, SZ 37, SZ 47, SZ 48, SZ 61]
    also: [Sea Zone 36, 36 Sea Zone, French Indo China Sea Zone]
  SZ 37:
    borders: [East Indies, SZ 30, SZ 31, SZ 35, SZ 36, SZ 38, SZ 46, SZ 47]
    also: [Sea Zone 37, 37 Sea Zone, East Indies Sea Zone]
  SZ 38:
    borders: [Western Australia, SZ 30, SZ 37, SZ 39, SZ 46]
    also: [Sea Zone 38, 38 Sea Zone]
  SZ 39:
    borders: [Eastern Australia, SZ 38, SZ 40, SZ 45]
    also: [Sea Zone 39, 39 Sea Zone]
  SZ 40:
    borders: [New Zealand, SZ 39, SZ 41, SZ 43, SZ 44, SZ 45]
    also: [Sea Zone 40, 40 Sea Zone, New Zealand Sea Zone]
  SZ 41:
    borders: [SZ 21, SZ 40, SZ 42, SZ 43]
    also: [Sea Zone 41, 41 Sea Zone]
  SZ 42:
    borders: [SZ 20, SZ 41, SZ 43, SZ 54, SZ 55]
    also: [Sea Zone 42, 42 Sea Zone]
  SZ 43:
    borders: [SZ 40, SZ 41, SZ 42, SZ 44, SZ 53, SZ 54]
    also: [Sea Zone 43, 43 Sea Zone]
  SZ 44:
    borders: [Solomon Islands, SZ 40, SZ 43, SZ 45, SZ 49, SZ 50, SZ 52, SZ 53]
    also: [Sea Zone 44, 44 Sea Zone, Solomon Islands Sea Zone]
  SZ 45:
    borders: [Eastern Australia, SZ 39, SZ 40, SZ 44, SZ 46, SZ 49]
    also: [Sea Zone 45, 45 Sea Zone]
  SZ 46:
    borders: [Western Australia, SZ 37, SZ 38, SZ 45, SZ 47, SZ 49]
    also: [Sea Zone 46, 46 Sea Zone]
  SZ 47:
    borders: [Borneo, SZ 36, SZ 37, SZ 46, SZ 48, SZ 49]
    also: [Sea Zone 47, 47 Sea Zone, Borneo Sea Zone]
  SZ 48:
    borders: [Philippine Islands, SZ 36, SZ 47, SZ 49, SZ 50, SZ 51, SZ 60, SZ 61]
    also: [Sea Zone 48, 48 Sea Zone, Philippines Sea Zone]
  SZ 49:
    borders: [New Guinea, SZ 44, SZ 45, SZ 46, SZ 47, SZ 48, SZ 50]
    also: [Sea Zone 49, 49 Sea Zone, New Guinea Sea Zone]
  SZ 50:
    borders: [Caroline Islands, SZ 44, SZ 48, SZ 49, SZ 51, SZ 52]
    also: [Sea Zone 50, 50 Sea Zone, Caroline Islands Sea Zone]
  SZ 51:
    borders: [Okinawa, SZ 48, SZ 50, SZ 52, SZ 59, SZ 60]
    also: [Sea Zone 51, 51 Sea Zone, Okinawa Sea Zone]
  SZ 52:
    borders: [Wake Island, SZ 44, SZ 50, SZ 51, SZ 53, SZ 57, SZ 59]
    also: [Sea Zone 52, 52 Sea Zone, Wake Island Sea Zone]
  SZ 53:
    borders: [Hawaiian Islands, SZ 43, SZ 44, SZ 52, SZ 54, SZ 56, SZ 57]
    also: [Sea Zone 53, 53 Sea Zone, Hawaii Sea Zone]
  SZ 54:
    borders: [SZ 42, SZ 43, SZ 53, SZ 55, SZ 56]
    also: [Sea Zone 54, 54 Sea Zone]
  SZ 55:
    borders: [Mexico, SZ 19, SZ 42, SZ 54, SZ 56]
    also: [Sea Zone 55, 55 Sea Zone, Mexico Sea Zone]
  SZ 56:
    borders: [Western United States, SZ 53, SZ 54, SZ 55, SZ 57, SZ 65]
    also: [Sea Zone 56, 56 Sea Zone, West US Sea Zone]
  SZ 57:
    borders: [Midway, SZ 52, SZ 53, SZ 56, SZ 58, SZ 59, SZ 64, SZ 65]
    also: [Sea Zone 57, 57 Sea Zone, Midway Sea Zone]
  SZ 58:
    borders: [SZ 57, SZ 59, SZ 60, SZ 63, SZ 64]
    also: [Sea Zone 58, 58 Sea Zone]
  SZ 59:
    borders: [Iwo Jima, SZ 51, SZ 52, SZ 57, SZ 58, SZ 60]
    also: [Sea Zone 59, 59 Sea Zone]
  SZ 60:
    borders: [Japan, SZ 48, SZ 51, SZ 58, SZ 59, SZ 61, SZ 62, SZ 63]
    also: [Sea Zone 60, 60 Sea Zone, Japan Sea Zone]
  SZ 61:
    borders: [Formosa, Kiangsu, Kwangtung, Yunnan, SZ 36, SZ 48, SZ 60, SZ 62]
    also: [Sea Zone 61, 61 Sea Zone, Kwangtung Sea Zone]
  SZ 62:
    borders: [Buryatia S.S.R., Japan, Manchuria, SZ 60, SZ 61, SZ 63]
    also: [Sea Zone 62, 62 Sea Zone]
  SZ 63:
    borders: [Buryatia S.S.R., Soviet Far East, SZ 58, SZ 60, SZ 62, SZ 64]
    also: [Sea Zone 63, 63 Sea Zone, Soviet Far East Sea Zone]
  SZ 64:
    borders: [Alaska, SZ 57, SZ 58, SZ 63, SZ 65]
    also: [Sea Zone 64, 64 Sea Zone, Alaska Sea Zone]
  SZ 65:
    borders: [Alaska, Western Canada, SZ 56, SZ 57, SZ 64]
    also: [Sea Zone 65, 65 Sea Zone, West Canada Sea Zone]

canals:
  Suez Canal:
    joins: [SZ 17, SZ 34]
    gates: [Egypt, Trans-Jordan]
  Panama Canal:
    joins: [SZ 18, SZ 19]
    gates: [Central America]

regions:
  impassable: [Afghanistan, Angola, Chile, Colombia/Ecuador, Eire, Himalaya, Mongolia, Mozambique,
    Peru/Argentina, Sahara, Saudi Arabia, Spain/Portugal, Sweden, Switzerland, Turkey, Venezuela]
  islands: [Borneo, Caroline Islands, East Indies, Formosa, Greenland, Hawaiian Islands, Iceland,
    Iwo Jima, Midway, New Guinea, New Zealand, Okinawa, Philippine Islands, Solomon Islands,
    Wake Island, West Indies]
  victory cities: [Eastern United States, France, Germany, Hawaiian Islands, India, Italy, Japan,
    Karelia S.S.R., Kiangsu, Philippine Islands, Russia, United Kingdom, Western United States]

setups:
  "1942":
    cash: {ussr: 24, germany: 41, uk: 31, japan: 30, usa: 42}
    units:
      ussr:
        Archangel: {tank: 1, infantry: 1}
        Buryatia S.S.R.: {infantry: 2}
        Caucasus: {factory: 1, aa-gun: 1, artillery: 1, infantry: 3, tank: 1}
        Evenki National Okrug: {infantry: 2}
        Karelia S.S.R.: {infantry: 4, fighter: 1, artillery: 1, factory: 1}
        Kazakh S.S.R.: {infantry: 1}
        Novosibirsk: {infantry: 1}
        Russia: {factory: 1, aa-gun: 1, infantry: 4, artillery: 1, tank: 2, fighter: 1}
        Soviet Far East: {infantry: 2}
        Yakut S.S.R.: {infantry: 1}
        SZ 4: {submarine: 1}
      germany:
        Algeria: {infantry: 1, artillery: 1}
        Baltic States: {infantry: 1, tank: 1}
        Belorussia: {infantry: 3}
        Bulgaria/Romania: {infantry: 2, fighter: 1, tank: 1}
        Finland: {infantry: 3}
        France: {aa-gun: 1, infantry: 1, tank: 2}
        Germany: {factory: 1, aa-gun: 1, infantry: 3, tank: 2, bomber: 1, fighter: 1}
        Italy: {aa-gun: 1, tank: 1, factory: 1, infantry: 1}
        Libya: {infantry: 1, tank: 1}
        Morocco: {infantry: 1}
        Northwestern Europe: {fighter: 1, infantry: 1, tank: 1}
        Norway: {infantry: 2, fighter: 1}
        Poland: {tank: 1, fighter: 1, infantry: 2}
        Southern Europe: {infantry: 1, artillery: 1}
        Ukraine S.S.R.: {artillery: 1, infantry: 3, tank: 1, fighter: 1}
        West Russia: {infantry: 3, artillery: 1, tank: 1}
        SZ 5: {transport: 1, submarine: 2, cruiser: 1}
        SZ 9: {submarine: 2}
        SZ 15: {transport: 1, battleship: 1}
      uk:
        Burma: {infantry: 1}
        Eastern Australia: {infantry: 2}
        Eastern Canada: {tank: 1}
        Egypt: {infantry: 1, artillery: 1, tank: 1, fighter: 1}
        India: {aa-gun: 1, factory: 1, infantry: 3}
        New Zealand: {infantry: 1}
        Persia: {infantry: 1}
        Trans-Jordan: {infantry: 1}
        Union of South Africa: {infantry: 1}
        United Kingdom: {infantry: 2, artillery: 1, tank: 1, factory: 1, aa-gun: 1, fighter: 2, bomber: 1}
        Western Australia: {infantry: 1}
        Western Canada: {infantry: 1}
        SZ 7: {battleship: 1, transport: 1}
        SZ 10: {transport: 1, destroyer: 1}
        SZ 14: {cruiser: 1}
        SZ 17: {destroyer: 1}
        SZ 35: {carrier: 1, transport: 1, fighter: 1, cruiser: 1}
        SZ 39: {transport: 1, submarine: 1, cruiser: 1}
      japan:
        Borneo: {infantry: 1}
        Caroline Islands: {infantry: 1}
        East Indies: {infantry: 2}
        French Indo-China/Thailand: {fighter: 1, infantry: 2, artillery: 1}
        Iwo Jima: {infantry: 1}
        Japan: {aa-gun: 1, factory: 1, infantry: 4, artillery: 1, tank: 1, fighter: 1, bomber: 1}
        Kiangsu: {infantry: 4}
        Kwangtung: {infantry: 1, artillery: 1}
        Malaya: {infantry: 1}
        Manchuria: {fighter: 1, infantry: 3}
        New Guinea: {infantry: 1}
        Okinawa: {infantry: 1}
        Philippine Islands: {infantry: 1, artillery: 1}
        Solomon Islands: {infantry: 1}
        Wake Island: {infantry: 1}
        SZ 37: {battleship: 1, fighter: 2, carrier: 1}
        SZ 44: {submarine: 1}
        SZ 50: {fighter: 1, cruiser: 1, carrier: 1}
        SZ 60: {transport: 1, battleship: 1, destroyer: 1}
        SZ 61: {transport: 1, destroyer: 1}
      usa:
        Alaska: {infantry: 1}
        Anhwei: {infantry: 2}
        Central United States: {infantry: 1}
        Eastern United States: {factory: 1, tank: 1, aa-gun: 1, infantry: 2, artillery: 1, fighter: 1, bomber: 1}
        Hawaiian Islands: {infantry: 1, fighter: 1}
        Midway: {infantry: 1}
        Szechwan: {infantry: 2, fighter: 1}
        Western United States: {aa-gun: 1, factory: 1, infantry: 2, fighter: 1}
        Yunnan: {infantry: 2}
        SZ 11: {transport: 2, destroyer: 1}
        SZ 19: {cruiser: 1}
        SZ 53: {fighter: 1, carrier: 1, submarine: 1, destroyer: 1}
        SZ 56: {battleship: 1, destroyer: 1, transport: 1}
