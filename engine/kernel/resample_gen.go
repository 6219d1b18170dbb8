// Code generated from generate/resample.tmpl. DO NOT EDIT.

package kernel

import (
	"unsafe"

	"marginalia/engine/sample"
)

var resamplers = []struct {
	topics int
	run    resampler
}{
	{4, resample4},
	{8, resample8},
	{12, resample12},
	{16, resample16},
	{20, resample20},
	{24, resample24},
	{32, resample32},
	{40, resample40},
	{52, resample52},
	{64, resample64},
	{80, resample80},
	{100, resample100},
}

func resample4(s *Sampler, words []int32, z []uint16, docTopic []int32, stream *sample.Stream) {
	rows, size, doc := address(s.wordTopic.Cells), address(s.topicSize.Cells), address(docTopic)
	alpha, factor, topicAt, oneHot := address(s.alpha), address(s.factor), address(s.topicAt), unsafe.Pointer(&s.oneHot)
	eta, vocabEta, weighed := splatF32(s.eta), splatF32(s.vocabEta), loadI32(unsafe.Pointer(&s.weighed))
	rowBytes, topics, random := 4*len(docTopic), address(z), *stream
	for at := 0; at < rowBytes; at += 16 {
		inDoc, inTopic := loadI32(unsafe.Add(doc, at)), loadI32(unsafe.Add(size, at))
		inDoc.And(weighed).ConvertToFloat32().Add(loadF32(unsafe.Add(alpha, at))).Div(inTopic.ConvertToFloat32().Add(vocabEta)).StoreArray((*[4]float32)(unsafe.Add(factor, at)))
	}
	for i, word := range words {
		var at int
		var one, inDoc, inTopic i32x4
		row, topic := unsafe.Add(rows, int(word)*rowBytes), (*uint16)(unsafe.Add(topics, 2*i))
		k := int(*topic)
		at, one = k>>2<<4, loadI32(unsafe.Add(oneHot, k&3<<4))
		inDoc, inTopic = loadI32(unsafe.Add(doc, at)).Sub(one), loadI32(unsafe.Add(size, at)).Sub(one)
		loadI32(unsafe.Add(row, at)).Sub(one).StoreArray((*[4]int32)(unsafe.Add(row, at)))
		inDoc.StoreArray((*[4]int32)(unsafe.Add(doc, at)))
		inTopic.StoreArray((*[4]int32)(unsafe.Add(size, at)))
		inDoc.And(weighed).ConvertToFloat32().Add(loadF32(unsafe.Add(alpha, at))).Div(inTopic.ConvertToFloat32().Add(vocabEta)).StoreArray((*[4]float32)(unsafe.Add(factor, at)))

		s0 := loadI32(unsafe.Add(row, 16*0)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*0)))
		lanes := s0

		end0 := lanes.GetElem(0)
		end1 := end0 + lanes.GetElem(1)
		end2 := end1 + lanes.GetElem(2)
		u := float32(int32(random.Uint64()>>40)) * 0x1p-24
		target := splatF32(u * (end2 + lanes.GetElem(3))).Sub(splatF32(0).SetElem(1, end0).SetElem(2, end1).SetElem(3, end2))

		passed := atMost(s0, target)
		place := -int(passed.GetElem(0) + passed.GetElem(1) + (passed.GetElem(2) + passed.GetElem(3)))
		k = int(*(*int32)(unsafe.Add(topicAt, 4*place)))
		*topic = uint16(k)
		at, one = k>>2<<4, loadI32(unsafe.Add(oneHot, k&3<<4))
		inDoc, inTopic = loadI32(unsafe.Add(doc, at)).Add(one), loadI32(unsafe.Add(size, at)).Add(one)
		loadI32(unsafe.Add(row, at)).Add(one).StoreArray((*[4]int32)(unsafe.Add(row, at)))
		inDoc.StoreArray((*[4]int32)(unsafe.Add(doc, at)))
		inTopic.StoreArray((*[4]int32)(unsafe.Add(size, at)))
		inDoc.And(weighed).ConvertToFloat32().Add(loadF32(unsafe.Add(alpha, at))).Div(inTopic.ConvertToFloat32().Add(vocabEta)).StoreArray((*[4]float32)(unsafe.Add(factor, at)))
	}
	*stream = random
}

func resample8(s *Sampler, words []int32, z []uint16, docTopic []int32, stream *sample.Stream) {
	rows, size, doc := address(s.wordTopic.Cells), address(s.topicSize.Cells), address(docTopic)
	alpha, factor, topicAt, oneHot := address(s.alpha), address(s.factor), address(s.topicAt), unsafe.Pointer(&s.oneHot)
	eta, vocabEta, weighed := splatF32(s.eta), splatF32(s.vocabEta), loadI32(unsafe.Pointer(&s.weighed))
	rowBytes, topics, random := 4*len(docTopic), address(z), *stream
	for at := 0; at < rowBytes; at += 16 {
		inDoc, inTopic := loadI32(unsafe.Add(doc, at)), loadI32(unsafe.Add(size, at))
		inDoc.And(weighed).ConvertToFloat32().Add(loadF32(unsafe.Add(alpha, at))).Div(inTopic.ConvertToFloat32().Add(vocabEta)).StoreArray((*[4]float32)(unsafe.Add(factor, at)))
	}
	for i, word := range words {
		var at int
		var one, inDoc, inTopic i32x4
		row, topic := unsafe.Add(rows, int(word)*rowBytes), (*uint16)(unsafe.Add(topics, 2*i))
		k := int(*topic)
		at, one = k>>2<<4, loadI32(unsafe.Add(oneHot, k&3<<4))
		inDoc, inTopic = loadI32(unsafe.Add(doc, at)).Sub(one), loadI32(unsafe.Add(size, at)).Sub(one)
		loadI32(unsafe.Add(row, at)).Sub(one).StoreArray((*[4]int32)(unsafe.Add(row, at)))
		inDoc.StoreArray((*[4]int32)(unsafe.Add(doc, at)))
		inTopic.StoreArray((*[4]int32)(unsafe.Add(size, at)))
		inDoc.And(weighed).ConvertToFloat32().Add(loadF32(unsafe.Add(alpha, at))).Div(inTopic.ConvertToFloat32().Add(vocabEta)).StoreArray((*[4]float32)(unsafe.Add(factor, at)))

		s0 := loadI32(unsafe.Add(row, 16*0)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*0)))
		s1 := loadI32(unsafe.Add(row, 16*1)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*1))).Add(s0)
		lanes := s1

		end0 := lanes.GetElem(0)
		end1 := end0 + lanes.GetElem(1)
		end2 := end1 + lanes.GetElem(2)
		u := float32(int32(random.Uint64()>>40)) * 0x1p-24
		target := splatF32(u * (end2 + lanes.GetElem(3))).Sub(splatF32(0).SetElem(1, end0).SetElem(2, end1).SetElem(3, end2))

		passed := atMost(s0, target).
			Add(atMost(s1, target))
		place := -int(passed.GetElem(0) + passed.GetElem(1) + (passed.GetElem(2) + passed.GetElem(3)))
		k = int(*(*int32)(unsafe.Add(topicAt, 4*place)))
		*topic = uint16(k)
		at, one = k>>2<<4, loadI32(unsafe.Add(oneHot, k&3<<4))
		inDoc, inTopic = loadI32(unsafe.Add(doc, at)).Add(one), loadI32(unsafe.Add(size, at)).Add(one)
		loadI32(unsafe.Add(row, at)).Add(one).StoreArray((*[4]int32)(unsafe.Add(row, at)))
		inDoc.StoreArray((*[4]int32)(unsafe.Add(doc, at)))
		inTopic.StoreArray((*[4]int32)(unsafe.Add(size, at)))
		inDoc.And(weighed).ConvertToFloat32().Add(loadF32(unsafe.Add(alpha, at))).Div(inTopic.ConvertToFloat32().Add(vocabEta)).StoreArray((*[4]float32)(unsafe.Add(factor, at)))
	}
	*stream = random
}

func resample12(s *Sampler, words []int32, z []uint16, docTopic []int32, stream *sample.Stream) {
	rows, size, doc := address(s.wordTopic.Cells), address(s.topicSize.Cells), address(docTopic)
	alpha, factor, topicAt, oneHot := address(s.alpha), address(s.factor), address(s.topicAt), unsafe.Pointer(&s.oneHot)
	eta, vocabEta, weighed := splatF32(s.eta), splatF32(s.vocabEta), loadI32(unsafe.Pointer(&s.weighed))
	rowBytes, topics, random := 4*len(docTopic), address(z), *stream
	for at := 0; at < rowBytes; at += 16 {
		inDoc, inTopic := loadI32(unsafe.Add(doc, at)), loadI32(unsafe.Add(size, at))
		inDoc.And(weighed).ConvertToFloat32().Add(loadF32(unsafe.Add(alpha, at))).Div(inTopic.ConvertToFloat32().Add(vocabEta)).StoreArray((*[4]float32)(unsafe.Add(factor, at)))
	}
	for i, word := range words {
		var at int
		var one, inDoc, inTopic i32x4
		row, topic := unsafe.Add(rows, int(word)*rowBytes), (*uint16)(unsafe.Add(topics, 2*i))
		k := int(*topic)
		at, one = k>>2<<4, loadI32(unsafe.Add(oneHot, k&3<<4))
		inDoc, inTopic = loadI32(unsafe.Add(doc, at)).Sub(one), loadI32(unsafe.Add(size, at)).Sub(one)
		loadI32(unsafe.Add(row, at)).Sub(one).StoreArray((*[4]int32)(unsafe.Add(row, at)))
		inDoc.StoreArray((*[4]int32)(unsafe.Add(doc, at)))
		inTopic.StoreArray((*[4]int32)(unsafe.Add(size, at)))
		inDoc.And(weighed).ConvertToFloat32().Add(loadF32(unsafe.Add(alpha, at))).Div(inTopic.ConvertToFloat32().Add(vocabEta)).StoreArray((*[4]float32)(unsafe.Add(factor, at)))

		s0 := loadI32(unsafe.Add(row, 16*0)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*0)))
		s1 := loadI32(unsafe.Add(row, 16*1)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*1))).Add(s0)
		s2 := loadI32(unsafe.Add(row, 16*2)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*2))).Add(s1)
		lanes := s2

		end0 := lanes.GetElem(0)
		end1 := end0 + lanes.GetElem(1)
		end2 := end1 + lanes.GetElem(2)
		u := float32(int32(random.Uint64()>>40)) * 0x1p-24
		target := splatF32(u * (end2 + lanes.GetElem(3))).Sub(splatF32(0).SetElem(1, end0).SetElem(2, end1).SetElem(3, end2))

		passed := atMost(s0, target).
			Add(atMost(s1, target)).
			Add(atMost(s2, target))
		place := -int(passed.GetElem(0) + passed.GetElem(1) + (passed.GetElem(2) + passed.GetElem(3)))
		k = int(*(*int32)(unsafe.Add(topicAt, 4*place)))
		*topic = uint16(k)
		at, one = k>>2<<4, loadI32(unsafe.Add(oneHot, k&3<<4))
		inDoc, inTopic = loadI32(unsafe.Add(doc, at)).Add(one), loadI32(unsafe.Add(size, at)).Add(one)
		loadI32(unsafe.Add(row, at)).Add(one).StoreArray((*[4]int32)(unsafe.Add(row, at)))
		inDoc.StoreArray((*[4]int32)(unsafe.Add(doc, at)))
		inTopic.StoreArray((*[4]int32)(unsafe.Add(size, at)))
		inDoc.And(weighed).ConvertToFloat32().Add(loadF32(unsafe.Add(alpha, at))).Div(inTopic.ConvertToFloat32().Add(vocabEta)).StoreArray((*[4]float32)(unsafe.Add(factor, at)))
	}
	*stream = random
}

func resample16(s *Sampler, words []int32, z []uint16, docTopic []int32, stream *sample.Stream) {
	rows, size, doc := address(s.wordTopic.Cells), address(s.topicSize.Cells), address(docTopic)
	alpha, factor, topicAt, oneHot := address(s.alpha), address(s.factor), address(s.topicAt), unsafe.Pointer(&s.oneHot)
	eta, vocabEta, weighed := splatF32(s.eta), splatF32(s.vocabEta), loadI32(unsafe.Pointer(&s.weighed))
	rowBytes, topics, random := 4*len(docTopic), address(z), *stream
	for at := 0; at < rowBytes; at += 16 {
		inDoc, inTopic := loadI32(unsafe.Add(doc, at)), loadI32(unsafe.Add(size, at))
		inDoc.And(weighed).ConvertToFloat32().Add(loadF32(unsafe.Add(alpha, at))).Div(inTopic.ConvertToFloat32().Add(vocabEta)).StoreArray((*[4]float32)(unsafe.Add(factor, at)))
	}
	for i, word := range words {
		var at int
		var one, inDoc, inTopic i32x4
		row, topic := unsafe.Add(rows, int(word)*rowBytes), (*uint16)(unsafe.Add(topics, 2*i))
		k := int(*topic)
		at, one = k>>2<<4, loadI32(unsafe.Add(oneHot, k&3<<4))
		inDoc, inTopic = loadI32(unsafe.Add(doc, at)).Sub(one), loadI32(unsafe.Add(size, at)).Sub(one)
		loadI32(unsafe.Add(row, at)).Sub(one).StoreArray((*[4]int32)(unsafe.Add(row, at)))
		inDoc.StoreArray((*[4]int32)(unsafe.Add(doc, at)))
		inTopic.StoreArray((*[4]int32)(unsafe.Add(size, at)))
		inDoc.And(weighed).ConvertToFloat32().Add(loadF32(unsafe.Add(alpha, at))).Div(inTopic.ConvertToFloat32().Add(vocabEta)).StoreArray((*[4]float32)(unsafe.Add(factor, at)))

		s0 := loadI32(unsafe.Add(row, 16*0)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*0)))
		s1 := loadI32(unsafe.Add(row, 16*1)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*1))).Add(s0)
		s2 := loadI32(unsafe.Add(row, 16*2)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*2))).Add(s1)
		s3 := loadI32(unsafe.Add(row, 16*3)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*3))).Add(s2)
		lanes := s3

		end0 := lanes.GetElem(0)
		end1 := end0 + lanes.GetElem(1)
		end2 := end1 + lanes.GetElem(2)
		u := float32(int32(random.Uint64()>>40)) * 0x1p-24
		target := splatF32(u * (end2 + lanes.GetElem(3))).Sub(splatF32(0).SetElem(1, end0).SetElem(2, end1).SetElem(3, end2))

		passed := atMost(s0, target).
			Add(atMost(s1, target)).
			Add(atMost(s2, target)).
			Add(atMost(s3, target))
		place := -int(passed.GetElem(0) + passed.GetElem(1) + (passed.GetElem(2) + passed.GetElem(3)))
		k = int(*(*int32)(unsafe.Add(topicAt, 4*place)))
		*topic = uint16(k)
		at, one = k>>2<<4, loadI32(unsafe.Add(oneHot, k&3<<4))
		inDoc, inTopic = loadI32(unsafe.Add(doc, at)).Add(one), loadI32(unsafe.Add(size, at)).Add(one)
		loadI32(unsafe.Add(row, at)).Add(one).StoreArray((*[4]int32)(unsafe.Add(row, at)))
		inDoc.StoreArray((*[4]int32)(unsafe.Add(doc, at)))
		inTopic.StoreArray((*[4]int32)(unsafe.Add(size, at)))
		inDoc.And(weighed).ConvertToFloat32().Add(loadF32(unsafe.Add(alpha, at))).Div(inTopic.ConvertToFloat32().Add(vocabEta)).StoreArray((*[4]float32)(unsafe.Add(factor, at)))
	}
	*stream = random
}

func resample20(s *Sampler, words []int32, z []uint16, docTopic []int32, stream *sample.Stream) {
	rows, size, doc := address(s.wordTopic.Cells), address(s.topicSize.Cells), address(docTopic)
	alpha, factor, topicAt, oneHot := address(s.alpha), address(s.factor), address(s.topicAt), unsafe.Pointer(&s.oneHot)
	eta, vocabEta, weighed := splatF32(s.eta), splatF32(s.vocabEta), loadI32(unsafe.Pointer(&s.weighed))
	rowBytes, topics, random := 4*len(docTopic), address(z), *stream
	for at := 0; at < rowBytes; at += 16 {
		inDoc, inTopic := loadI32(unsafe.Add(doc, at)), loadI32(unsafe.Add(size, at))
		inDoc.And(weighed).ConvertToFloat32().Add(loadF32(unsafe.Add(alpha, at))).Div(inTopic.ConvertToFloat32().Add(vocabEta)).StoreArray((*[4]float32)(unsafe.Add(factor, at)))
	}
	for i, word := range words {
		var at int
		var one, inDoc, inTopic i32x4
		row, topic := unsafe.Add(rows, int(word)*rowBytes), (*uint16)(unsafe.Add(topics, 2*i))
		k := int(*topic)
		at, one = k>>2<<4, loadI32(unsafe.Add(oneHot, k&3<<4))
		inDoc, inTopic = loadI32(unsafe.Add(doc, at)).Sub(one), loadI32(unsafe.Add(size, at)).Sub(one)
		loadI32(unsafe.Add(row, at)).Sub(one).StoreArray((*[4]int32)(unsafe.Add(row, at)))
		inDoc.StoreArray((*[4]int32)(unsafe.Add(doc, at)))
		inTopic.StoreArray((*[4]int32)(unsafe.Add(size, at)))
		inDoc.And(weighed).ConvertToFloat32().Add(loadF32(unsafe.Add(alpha, at))).Div(inTopic.ConvertToFloat32().Add(vocabEta)).StoreArray((*[4]float32)(unsafe.Add(factor, at)))

		s0 := loadI32(unsafe.Add(row, 16*0)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*0)))
		s1 := loadI32(unsafe.Add(row, 16*1)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*1))).Add(s0)
		s2 := loadI32(unsafe.Add(row, 16*2)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*2))).Add(s1)
		s3 := loadI32(unsafe.Add(row, 16*3)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*3))).Add(s2)
		s4 := loadI32(unsafe.Add(row, 16*4)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*4))).Add(s3)
		lanes := s4

		end0 := lanes.GetElem(0)
		end1 := end0 + lanes.GetElem(1)
		end2 := end1 + lanes.GetElem(2)
		u := float32(int32(random.Uint64()>>40)) * 0x1p-24
		target := splatF32(u * (end2 + lanes.GetElem(3))).Sub(splatF32(0).SetElem(1, end0).SetElem(2, end1).SetElem(3, end2))

		passed := atMost(s0, target).
			Add(atMost(s1, target)).
			Add(atMost(s2, target)).
			Add(atMost(s3, target)).
			Add(atMost(s4, target))
		place := -int(passed.GetElem(0) + passed.GetElem(1) + (passed.GetElem(2) + passed.GetElem(3)))
		k = int(*(*int32)(unsafe.Add(topicAt, 4*place)))
		*topic = uint16(k)
		at, one = k>>2<<4, loadI32(unsafe.Add(oneHot, k&3<<4))
		inDoc, inTopic = loadI32(unsafe.Add(doc, at)).Add(one), loadI32(unsafe.Add(size, at)).Add(one)
		loadI32(unsafe.Add(row, at)).Add(one).StoreArray((*[4]int32)(unsafe.Add(row, at)))
		inDoc.StoreArray((*[4]int32)(unsafe.Add(doc, at)))
		inTopic.StoreArray((*[4]int32)(unsafe.Add(size, at)))
		inDoc.And(weighed).ConvertToFloat32().Add(loadF32(unsafe.Add(alpha, at))).Div(inTopic.ConvertToFloat32().Add(vocabEta)).StoreArray((*[4]float32)(unsafe.Add(factor, at)))
	}
	*stream = random
}

func resample24(s *Sampler, words []int32, z []uint16, docTopic []int32, stream *sample.Stream) {
	rows, size, doc := address(s.wordTopic.Cells), address(s.topicSize.Cells), address(docTopic)
	alpha, factor, topicAt, oneHot := address(s.alpha), address(s.factor), address(s.topicAt), unsafe.Pointer(&s.oneHot)
	eta, vocabEta, weighed := splatF32(s.eta), splatF32(s.vocabEta), loadI32(unsafe.Pointer(&s.weighed))
	rowBytes, topics, random := 4*len(docTopic), address(z), *stream
	for at := 0; at < rowBytes; at += 16 {
		inDoc, inTopic := loadI32(unsafe.Add(doc, at)), loadI32(unsafe.Add(size, at))
		inDoc.And(weighed).ConvertToFloat32().Add(loadF32(unsafe.Add(alpha, at))).Div(inTopic.ConvertToFloat32().Add(vocabEta)).StoreArray((*[4]float32)(unsafe.Add(factor, at)))
	}
	for i, word := range words {
		var at int
		var one, inDoc, inTopic i32x4
		row, topic := unsafe.Add(rows, int(word)*rowBytes), (*uint16)(unsafe.Add(topics, 2*i))
		k := int(*topic)
		at, one = k>>2<<4, loadI32(unsafe.Add(oneHot, k&3<<4))
		inDoc, inTopic = loadI32(unsafe.Add(doc, at)).Sub(one), loadI32(unsafe.Add(size, at)).Sub(one)
		loadI32(unsafe.Add(row, at)).Sub(one).StoreArray((*[4]int32)(unsafe.Add(row, at)))
		inDoc.StoreArray((*[4]int32)(unsafe.Add(doc, at)))
		inTopic.StoreArray((*[4]int32)(unsafe.Add(size, at)))
		inDoc.And(weighed).ConvertToFloat32().Add(loadF32(unsafe.Add(alpha, at))).Div(inTopic.ConvertToFloat32().Add(vocabEta)).StoreArray((*[4]float32)(unsafe.Add(factor, at)))

		s0 := loadI32(unsafe.Add(row, 16*0)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*0)))
		s1 := loadI32(unsafe.Add(row, 16*1)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*1))).Add(s0)
		s2 := loadI32(unsafe.Add(row, 16*2)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*2))).Add(s1)
		s3 := loadI32(unsafe.Add(row, 16*3)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*3))).Add(s2)
		s4 := loadI32(unsafe.Add(row, 16*4)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*4))).Add(s3)
		s5 := loadI32(unsafe.Add(row, 16*5)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*5))).Add(s4)
		lanes := s5

		end0 := lanes.GetElem(0)
		end1 := end0 + lanes.GetElem(1)
		end2 := end1 + lanes.GetElem(2)
		u := float32(int32(random.Uint64()>>40)) * 0x1p-24
		target := splatF32(u * (end2 + lanes.GetElem(3))).Sub(splatF32(0).SetElem(1, end0).SetElem(2, end1).SetElem(3, end2))

		passed := atMost(s0, target).
			Add(atMost(s1, target)).
			Add(atMost(s2, target)).
			Add(atMost(s3, target)).
			Add(atMost(s4, target)).
			Add(atMost(s5, target))
		place := -int(passed.GetElem(0) + passed.GetElem(1) + (passed.GetElem(2) + passed.GetElem(3)))
		k = int(*(*int32)(unsafe.Add(topicAt, 4*place)))
		*topic = uint16(k)
		at, one = k>>2<<4, loadI32(unsafe.Add(oneHot, k&3<<4))
		inDoc, inTopic = loadI32(unsafe.Add(doc, at)).Add(one), loadI32(unsafe.Add(size, at)).Add(one)
		loadI32(unsafe.Add(row, at)).Add(one).StoreArray((*[4]int32)(unsafe.Add(row, at)))
		inDoc.StoreArray((*[4]int32)(unsafe.Add(doc, at)))
		inTopic.StoreArray((*[4]int32)(unsafe.Add(size, at)))
		inDoc.And(weighed).ConvertToFloat32().Add(loadF32(unsafe.Add(alpha, at))).Div(inTopic.ConvertToFloat32().Add(vocabEta)).StoreArray((*[4]float32)(unsafe.Add(factor, at)))
	}
	*stream = random
}

func resample32(s *Sampler, words []int32, z []uint16, docTopic []int32, stream *sample.Stream) {
	rows, size, doc := address(s.wordTopic.Cells), address(s.topicSize.Cells), address(docTopic)
	alpha, factor, topicAt, oneHot := address(s.alpha), address(s.factor), address(s.topicAt), unsafe.Pointer(&s.oneHot)
	eta, vocabEta, weighed := splatF32(s.eta), splatF32(s.vocabEta), loadI32(unsafe.Pointer(&s.weighed))
	rowBytes, topics, random := 4*len(docTopic), address(z), *stream
	for at := 0; at < rowBytes; at += 16 {
		inDoc, inTopic := loadI32(unsafe.Add(doc, at)), loadI32(unsafe.Add(size, at))
		inDoc.And(weighed).ConvertToFloat32().Add(loadF32(unsafe.Add(alpha, at))).Div(inTopic.ConvertToFloat32().Add(vocabEta)).StoreArray((*[4]float32)(unsafe.Add(factor, at)))
	}
	for i, word := range words {
		var at int
		var one, inDoc, inTopic i32x4
		row, topic := unsafe.Add(rows, int(word)*rowBytes), (*uint16)(unsafe.Add(topics, 2*i))
		k := int(*topic)
		at, one = k>>2<<4, loadI32(unsafe.Add(oneHot, k&3<<4))
		inDoc, inTopic = loadI32(unsafe.Add(doc, at)).Sub(one), loadI32(unsafe.Add(size, at)).Sub(one)
		loadI32(unsafe.Add(row, at)).Sub(one).StoreArray((*[4]int32)(unsafe.Add(row, at)))
		inDoc.StoreArray((*[4]int32)(unsafe.Add(doc, at)))
		inTopic.StoreArray((*[4]int32)(unsafe.Add(size, at)))
		inDoc.And(weighed).ConvertToFloat32().Add(loadF32(unsafe.Add(alpha, at))).Div(inTopic.ConvertToFloat32().Add(vocabEta)).StoreArray((*[4]float32)(unsafe.Add(factor, at)))

		s0 := loadI32(unsafe.Add(row, 16*0)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*0)))
		s1 := loadI32(unsafe.Add(row, 16*1)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*1))).Add(s0)
		s2 := loadI32(unsafe.Add(row, 16*2)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*2))).Add(s1)
		s3 := loadI32(unsafe.Add(row, 16*3)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*3))).Add(s2)
		s4 := loadI32(unsafe.Add(row, 16*4)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*4))).Add(s3)
		s5 := loadI32(unsafe.Add(row, 16*5)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*5))).Add(s4)
		s6 := loadI32(unsafe.Add(row, 16*6)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*6))).Add(s5)
		s7 := loadI32(unsafe.Add(row, 16*7)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*7))).Add(s6)
		lanes := s7

		end0 := lanes.GetElem(0)
		end1 := end0 + lanes.GetElem(1)
		end2 := end1 + lanes.GetElem(2)
		u := float32(int32(random.Uint64()>>40)) * 0x1p-24
		target := splatF32(u * (end2 + lanes.GetElem(3))).Sub(splatF32(0).SetElem(1, end0).SetElem(2, end1).SetElem(3, end2))

		passed := atMost(s0, target).
			Add(atMost(s1, target)).
			Add(atMost(s2, target)).
			Add(atMost(s3, target)).
			Add(atMost(s4, target)).
			Add(atMost(s5, target)).
			Add(atMost(s6, target)).
			Add(atMost(s7, target))
		place := -int(passed.GetElem(0) + passed.GetElem(1) + (passed.GetElem(2) + passed.GetElem(3)))
		k = int(*(*int32)(unsafe.Add(topicAt, 4*place)))
		*topic = uint16(k)
		at, one = k>>2<<4, loadI32(unsafe.Add(oneHot, k&3<<4))
		inDoc, inTopic = loadI32(unsafe.Add(doc, at)).Add(one), loadI32(unsafe.Add(size, at)).Add(one)
		loadI32(unsafe.Add(row, at)).Add(one).StoreArray((*[4]int32)(unsafe.Add(row, at)))
		inDoc.StoreArray((*[4]int32)(unsafe.Add(doc, at)))
		inTopic.StoreArray((*[4]int32)(unsafe.Add(size, at)))
		inDoc.And(weighed).ConvertToFloat32().Add(loadF32(unsafe.Add(alpha, at))).Div(inTopic.ConvertToFloat32().Add(vocabEta)).StoreArray((*[4]float32)(unsafe.Add(factor, at)))
	}
	*stream = random
}

func resample40(s *Sampler, words []int32, z []uint16, docTopic []int32, stream *sample.Stream) {
	rows, size, doc := address(s.wordTopic.Cells), address(s.topicSize.Cells), address(docTopic)
	alpha, factor, topicAt, oneHot := address(s.alpha), address(s.factor), address(s.topicAt), unsafe.Pointer(&s.oneHot)
	eta, vocabEta, weighed := splatF32(s.eta), splatF32(s.vocabEta), loadI32(unsafe.Pointer(&s.weighed))
	rowBytes, topics, random := 4*len(docTopic), address(z), *stream
	for at := 0; at < rowBytes; at += 16 {
		inDoc, inTopic := loadI32(unsafe.Add(doc, at)), loadI32(unsafe.Add(size, at))
		inDoc.And(weighed).ConvertToFloat32().Add(loadF32(unsafe.Add(alpha, at))).Div(inTopic.ConvertToFloat32().Add(vocabEta)).StoreArray((*[4]float32)(unsafe.Add(factor, at)))
	}
	for i, word := range words {
		var at int
		var one, inDoc, inTopic i32x4
		row, topic := unsafe.Add(rows, int(word)*rowBytes), (*uint16)(unsafe.Add(topics, 2*i))
		k := int(*topic)
		at, one = k>>2<<4, loadI32(unsafe.Add(oneHot, k&3<<4))
		inDoc, inTopic = loadI32(unsafe.Add(doc, at)).Sub(one), loadI32(unsafe.Add(size, at)).Sub(one)
		loadI32(unsafe.Add(row, at)).Sub(one).StoreArray((*[4]int32)(unsafe.Add(row, at)))
		inDoc.StoreArray((*[4]int32)(unsafe.Add(doc, at)))
		inTopic.StoreArray((*[4]int32)(unsafe.Add(size, at)))
		inDoc.And(weighed).ConvertToFloat32().Add(loadF32(unsafe.Add(alpha, at))).Div(inTopic.ConvertToFloat32().Add(vocabEta)).StoreArray((*[4]float32)(unsafe.Add(factor, at)))

		s0 := loadI32(unsafe.Add(row, 16*0)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*0)))
		s1 := loadI32(unsafe.Add(row, 16*1)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*1))).Add(s0)
		s2 := loadI32(unsafe.Add(row, 16*2)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*2))).Add(s1)
		s3 := loadI32(unsafe.Add(row, 16*3)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*3))).Add(s2)
		s4 := loadI32(unsafe.Add(row, 16*4)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*4))).Add(s3)
		s5 := loadI32(unsafe.Add(row, 16*5)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*5))).Add(s4)
		s6 := loadI32(unsafe.Add(row, 16*6)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*6))).Add(s5)
		s7 := loadI32(unsafe.Add(row, 16*7)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*7))).Add(s6)
		s8 := loadI32(unsafe.Add(row, 16*8)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*8))).Add(s7)
		s9 := loadI32(unsafe.Add(row, 16*9)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*9))).Add(s8)
		lanes := s9

		end0 := lanes.GetElem(0)
		end1 := end0 + lanes.GetElem(1)
		end2 := end1 + lanes.GetElem(2)
		u := float32(int32(random.Uint64()>>40)) * 0x1p-24
		target := splatF32(u * (end2 + lanes.GetElem(3))).Sub(splatF32(0).SetElem(1, end0).SetElem(2, end1).SetElem(3, end2))

		passed := atMost(s0, target).
			Add(atMost(s1, target)).
			Add(atMost(s2, target)).
			Add(atMost(s3, target)).
			Add(atMost(s4, target)).
			Add(atMost(s5, target)).
			Add(atMost(s6, target)).
			Add(atMost(s7, target)).
			Add(atMost(s8, target)).
			Add(atMost(s9, target))
		place := -int(passed.GetElem(0) + passed.GetElem(1) + (passed.GetElem(2) + passed.GetElem(3)))
		k = int(*(*int32)(unsafe.Add(topicAt, 4*place)))
		*topic = uint16(k)
		at, one = k>>2<<4, loadI32(unsafe.Add(oneHot, k&3<<4))
		inDoc, inTopic = loadI32(unsafe.Add(doc, at)).Add(one), loadI32(unsafe.Add(size, at)).Add(one)
		loadI32(unsafe.Add(row, at)).Add(one).StoreArray((*[4]int32)(unsafe.Add(row, at)))
		inDoc.StoreArray((*[4]int32)(unsafe.Add(doc, at)))
		inTopic.StoreArray((*[4]int32)(unsafe.Add(size, at)))
		inDoc.And(weighed).ConvertToFloat32().Add(loadF32(unsafe.Add(alpha, at))).Div(inTopic.ConvertToFloat32().Add(vocabEta)).StoreArray((*[4]float32)(unsafe.Add(factor, at)))
	}
	*stream = random
}

func resample52(s *Sampler, words []int32, z []uint16, docTopic []int32, stream *sample.Stream) {
	rows, size, doc := address(s.wordTopic.Cells), address(s.topicSize.Cells), address(docTopic)
	alpha, factor, topicAt, oneHot := address(s.alpha), address(s.factor), address(s.topicAt), unsafe.Pointer(&s.oneHot)
	eta, vocabEta, weighed := splatF32(s.eta), splatF32(s.vocabEta), loadI32(unsafe.Pointer(&s.weighed))
	rowBytes, topics, random := 4*len(docTopic), address(z), *stream
	for at := 0; at < rowBytes; at += 16 {
		inDoc, inTopic := loadI32(unsafe.Add(doc, at)), loadI32(unsafe.Add(size, at))
		inDoc.And(weighed).ConvertToFloat32().Add(loadF32(unsafe.Add(alpha, at))).Div(inTopic.ConvertToFloat32().Add(vocabEta)).StoreArray((*[4]float32)(unsafe.Add(factor, at)))
	}
	for i, word := range words {
		var at int
		var one, inDoc, inTopic i32x4
		row, topic := unsafe.Add(rows, int(word)*rowBytes), (*uint16)(unsafe.Add(topics, 2*i))
		k := int(*topic)
		at, one = k>>2<<4, loadI32(unsafe.Add(oneHot, k&3<<4))
		inDoc, inTopic = loadI32(unsafe.Add(doc, at)).Sub(one), loadI32(unsafe.Add(size, at)).Sub(one)
		loadI32(unsafe.Add(row, at)).Sub(one).StoreArray((*[4]int32)(unsafe.Add(row, at)))
		inDoc.StoreArray((*[4]int32)(unsafe.Add(doc, at)))
		inTopic.StoreArray((*[4]int32)(unsafe.Add(size, at)))
		inDoc.And(weighed).ConvertToFloat32().Add(loadF32(unsafe.Add(alpha, at))).Div(inTopic.ConvertToFloat32().Add(vocabEta)).StoreArray((*[4]float32)(unsafe.Add(factor, at)))

		s0 := loadI32(unsafe.Add(row, 16*0)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*0)))
		s1 := loadI32(unsafe.Add(row, 16*1)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*1))).Add(s0)
		s2 := loadI32(unsafe.Add(row, 16*2)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*2))).Add(s1)
		s3 := loadI32(unsafe.Add(row, 16*3)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*3))).Add(s2)
		s4 := loadI32(unsafe.Add(row, 16*4)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*4))).Add(s3)
		s5 := loadI32(unsafe.Add(row, 16*5)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*5))).Add(s4)
		s6 := loadI32(unsafe.Add(row, 16*6)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*6))).Add(s5)
		s7 := loadI32(unsafe.Add(row, 16*7)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*7))).Add(s6)
		s8 := loadI32(unsafe.Add(row, 16*8)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*8))).Add(s7)
		s9 := loadI32(unsafe.Add(row, 16*9)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*9))).Add(s8)
		s10 := loadI32(unsafe.Add(row, 16*10)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*10))).Add(s9)
		s11 := loadI32(unsafe.Add(row, 16*11)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*11))).Add(s10)
		s12 := loadI32(unsafe.Add(row, 16*12)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*12))).Add(s11)
		lanes := s12

		end0 := lanes.GetElem(0)
		end1 := end0 + lanes.GetElem(1)
		end2 := end1 + lanes.GetElem(2)
		u := float32(int32(random.Uint64()>>40)) * 0x1p-24
		target := splatF32(u * (end2 + lanes.GetElem(3))).Sub(splatF32(0).SetElem(1, end0).SetElem(2, end1).SetElem(3, end2))

		passed := atMost(s0, target).
			Add(atMost(s1, target)).
			Add(atMost(s2, target)).
			Add(atMost(s3, target)).
			Add(atMost(s4, target)).
			Add(atMost(s5, target)).
			Add(atMost(s6, target)).
			Add(atMost(s7, target)).
			Add(atMost(s8, target)).
			Add(atMost(s9, target)).
			Add(atMost(s10, target)).
			Add(atMost(s11, target)).
			Add(atMost(s12, target))
		place := -int(passed.GetElem(0) + passed.GetElem(1) + (passed.GetElem(2) + passed.GetElem(3)))
		k = int(*(*int32)(unsafe.Add(topicAt, 4*place)))
		*topic = uint16(k)
		at, one = k>>2<<4, loadI32(unsafe.Add(oneHot, k&3<<4))
		inDoc, inTopic = loadI32(unsafe.Add(doc, at)).Add(one), loadI32(unsafe.Add(size, at)).Add(one)
		loadI32(unsafe.Add(row, at)).Add(one).StoreArray((*[4]int32)(unsafe.Add(row, at)))
		inDoc.StoreArray((*[4]int32)(unsafe.Add(doc, at)))
		inTopic.StoreArray((*[4]int32)(unsafe.Add(size, at)))
		inDoc.And(weighed).ConvertToFloat32().Add(loadF32(unsafe.Add(alpha, at))).Div(inTopic.ConvertToFloat32().Add(vocabEta)).StoreArray((*[4]float32)(unsafe.Add(factor, at)))
	}
	*stream = random
}

func resample64(s *Sampler, words []int32, z []uint16, docTopic []int32, stream *sample.Stream) {
	rows, size, doc := address(s.wordTopic.Cells), address(s.topicSize.Cells), address(docTopic)
	alpha, factor, topicAt, oneHot := address(s.alpha), address(s.factor), address(s.topicAt), unsafe.Pointer(&s.oneHot)
	eta, vocabEta, weighed := splatF32(s.eta), splatF32(s.vocabEta), loadI32(unsafe.Pointer(&s.weighed))
	rowBytes, topics, random := 4*len(docTopic), address(z), *stream
	for at := 0; at < rowBytes; at += 16 {
		inDoc, inTopic := loadI32(unsafe.Add(doc, at)), loadI32(unsafe.Add(size, at))
		inDoc.And(weighed).ConvertToFloat32().Add(loadF32(unsafe.Add(alpha, at))).Div(inTopic.ConvertToFloat32().Add(vocabEta)).StoreArray((*[4]float32)(unsafe.Add(factor, at)))
	}
	for i, word := range words {
		var at int
		var one, inDoc, inTopic i32x4
		row, topic := unsafe.Add(rows, int(word)*rowBytes), (*uint16)(unsafe.Add(topics, 2*i))
		k := int(*topic)
		at, one = k>>2<<4, loadI32(unsafe.Add(oneHot, k&3<<4))
		inDoc, inTopic = loadI32(unsafe.Add(doc, at)).Sub(one), loadI32(unsafe.Add(size, at)).Sub(one)
		loadI32(unsafe.Add(row, at)).Sub(one).StoreArray((*[4]int32)(unsafe.Add(row, at)))
		inDoc.StoreArray((*[4]int32)(unsafe.Add(doc, at)))
		inTopic.StoreArray((*[4]int32)(unsafe.Add(size, at)))
		inDoc.And(weighed).ConvertToFloat32().Add(loadF32(unsafe.Add(alpha, at))).Div(inTopic.ConvertToFloat32().Add(vocabEta)).StoreArray((*[4]float32)(unsafe.Add(factor, at)))

		s0 := loadI32(unsafe.Add(row, 16*0)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*0)))
		s1 := loadI32(unsafe.Add(row, 16*1)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*1))).Add(s0)
		s2 := loadI32(unsafe.Add(row, 16*2)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*2))).Add(s1)
		s3 := loadI32(unsafe.Add(row, 16*3)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*3))).Add(s2)
		s4 := loadI32(unsafe.Add(row, 16*4)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*4))).Add(s3)
		s5 := loadI32(unsafe.Add(row, 16*5)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*5))).Add(s4)
		s6 := loadI32(unsafe.Add(row, 16*6)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*6))).Add(s5)
		s7 := loadI32(unsafe.Add(row, 16*7)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*7))).Add(s6)
		s8 := loadI32(unsafe.Add(row, 16*8)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*8))).Add(s7)
		s9 := loadI32(unsafe.Add(row, 16*9)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*9))).Add(s8)
		s10 := loadI32(unsafe.Add(row, 16*10)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*10))).Add(s9)
		s11 := loadI32(unsafe.Add(row, 16*11)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*11))).Add(s10)
		s12 := loadI32(unsafe.Add(row, 16*12)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*12))).Add(s11)
		s13 := loadI32(unsafe.Add(row, 16*13)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*13))).Add(s12)
		s14 := loadI32(unsafe.Add(row, 16*14)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*14))).Add(s13)
		s15 := loadI32(unsafe.Add(row, 16*15)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*15))).Add(s14)
		lanes := s15

		end0 := lanes.GetElem(0)
		end1 := end0 + lanes.GetElem(1)
		end2 := end1 + lanes.GetElem(2)
		u := float32(int32(random.Uint64()>>40)) * 0x1p-24
		target := splatF32(u * (end2 + lanes.GetElem(3))).Sub(splatF32(0).SetElem(1, end0).SetElem(2, end1).SetElem(3, end2))

		passed := atMost(s0, target).
			Add(atMost(s1, target)).
			Add(atMost(s2, target)).
			Add(atMost(s3, target)).
			Add(atMost(s4, target)).
			Add(atMost(s5, target)).
			Add(atMost(s6, target)).
			Add(atMost(s7, target)).
			Add(atMost(s8, target)).
			Add(atMost(s9, target)).
			Add(atMost(s10, target)).
			Add(atMost(s11, target)).
			Add(atMost(s12, target)).
			Add(atMost(s13, target)).
			Add(atMost(s14, target)).
			Add(atMost(s15, target))
		place := -int(passed.GetElem(0) + passed.GetElem(1) + (passed.GetElem(2) + passed.GetElem(3)))
		k = int(*(*int32)(unsafe.Add(topicAt, 4*place)))
		*topic = uint16(k)
		at, one = k>>2<<4, loadI32(unsafe.Add(oneHot, k&3<<4))
		inDoc, inTopic = loadI32(unsafe.Add(doc, at)).Add(one), loadI32(unsafe.Add(size, at)).Add(one)
		loadI32(unsafe.Add(row, at)).Add(one).StoreArray((*[4]int32)(unsafe.Add(row, at)))
		inDoc.StoreArray((*[4]int32)(unsafe.Add(doc, at)))
		inTopic.StoreArray((*[4]int32)(unsafe.Add(size, at)))
		inDoc.And(weighed).ConvertToFloat32().Add(loadF32(unsafe.Add(alpha, at))).Div(inTopic.ConvertToFloat32().Add(vocabEta)).StoreArray((*[4]float32)(unsafe.Add(factor, at)))
	}
	*stream = random
}

func resample80(s *Sampler, words []int32, z []uint16, docTopic []int32, stream *sample.Stream) {
	rows, size, doc := address(s.wordTopic.Cells), address(s.topicSize.Cells), address(docTopic)
	alpha, factor, topicAt, oneHot := address(s.alpha), address(s.factor), address(s.topicAt), unsafe.Pointer(&s.oneHot)
	eta, vocabEta, weighed := splatF32(s.eta), splatF32(s.vocabEta), loadI32(unsafe.Pointer(&s.weighed))
	rowBytes, topics, random := 4*len(docTopic), address(z), *stream
	for at := 0; at < rowBytes; at += 16 {
		inDoc, inTopic := loadI32(unsafe.Add(doc, at)), loadI32(unsafe.Add(size, at))
		inDoc.And(weighed).ConvertToFloat32().Add(loadF32(unsafe.Add(alpha, at))).Div(inTopic.ConvertToFloat32().Add(vocabEta)).StoreArray((*[4]float32)(unsafe.Add(factor, at)))
	}
	for i, word := range words {
		var at int
		var one, inDoc, inTopic i32x4
		row, topic := unsafe.Add(rows, int(word)*rowBytes), (*uint16)(unsafe.Add(topics, 2*i))
		k := int(*topic)
		at, one = k>>2<<4, loadI32(unsafe.Add(oneHot, k&3<<4))
		inDoc, inTopic = loadI32(unsafe.Add(doc, at)).Sub(one), loadI32(unsafe.Add(size, at)).Sub(one)
		loadI32(unsafe.Add(row, at)).Sub(one).StoreArray((*[4]int32)(unsafe.Add(row, at)))
		inDoc.StoreArray((*[4]int32)(unsafe.Add(doc, at)))
		inTopic.StoreArray((*[4]int32)(unsafe.Add(size, at)))
		inDoc.And(weighed).ConvertToFloat32().Add(loadF32(unsafe.Add(alpha, at))).Div(inTopic.ConvertToFloat32().Add(vocabEta)).StoreArray((*[4]float32)(unsafe.Add(factor, at)))

		s0 := loadI32(unsafe.Add(row, 16*0)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*0)))
		s1 := loadI32(unsafe.Add(row, 16*1)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*1))).Add(s0)
		s2 := loadI32(unsafe.Add(row, 16*2)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*2))).Add(s1)
		s3 := loadI32(unsafe.Add(row, 16*3)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*3))).Add(s2)
		s4 := loadI32(unsafe.Add(row, 16*4)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*4))).Add(s3)
		s5 := loadI32(unsafe.Add(row, 16*5)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*5))).Add(s4)
		s6 := loadI32(unsafe.Add(row, 16*6)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*6))).Add(s5)
		s7 := loadI32(unsafe.Add(row, 16*7)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*7))).Add(s6)
		s8 := loadI32(unsafe.Add(row, 16*8)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*8))).Add(s7)
		s9 := loadI32(unsafe.Add(row, 16*9)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*9))).Add(s8)
		s10 := loadI32(unsafe.Add(row, 16*10)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*10))).Add(s9)
		s11 := loadI32(unsafe.Add(row, 16*11)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*11))).Add(s10)
		s12 := loadI32(unsafe.Add(row, 16*12)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*12))).Add(s11)
		s13 := loadI32(unsafe.Add(row, 16*13)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*13))).Add(s12)
		s14 := loadI32(unsafe.Add(row, 16*14)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*14))).Add(s13)
		s15 := loadI32(unsafe.Add(row, 16*15)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*15))).Add(s14)
		s16 := loadI32(unsafe.Add(row, 16*16)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*16))).Add(s15)
		s17 := loadI32(unsafe.Add(row, 16*17)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*17))).Add(s16)
		s18 := loadI32(unsafe.Add(row, 16*18)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*18))).Add(s17)
		s19 := loadI32(unsafe.Add(row, 16*19)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*19))).Add(s18)
		lanes := s19

		end0 := lanes.GetElem(0)
		end1 := end0 + lanes.GetElem(1)
		end2 := end1 + lanes.GetElem(2)
		u := float32(int32(random.Uint64()>>40)) * 0x1p-24
		target := splatF32(u * (end2 + lanes.GetElem(3))).Sub(splatF32(0).SetElem(1, end0).SetElem(2, end1).SetElem(3, end2))

		passed := atMost(s0, target).
			Add(atMost(s1, target)).
			Add(atMost(s2, target)).
			Add(atMost(s3, target)).
			Add(atMost(s4, target)).
			Add(atMost(s5, target)).
			Add(atMost(s6, target)).
			Add(atMost(s7, target)).
			Add(atMost(s8, target)).
			Add(atMost(s9, target)).
			Add(atMost(s10, target)).
			Add(atMost(s11, target)).
			Add(atMost(s12, target)).
			Add(atMost(s13, target)).
			Add(atMost(s14, target)).
			Add(atMost(s15, target)).
			Add(atMost(s16, target)).
			Add(atMost(s17, target)).
			Add(atMost(s18, target)).
			Add(atMost(s19, target))
		place := -int(passed.GetElem(0) + passed.GetElem(1) + (passed.GetElem(2) + passed.GetElem(3)))
		k = int(*(*int32)(unsafe.Add(topicAt, 4*place)))
		*topic = uint16(k)
		at, one = k>>2<<4, loadI32(unsafe.Add(oneHot, k&3<<4))
		inDoc, inTopic = loadI32(unsafe.Add(doc, at)).Add(one), loadI32(unsafe.Add(size, at)).Add(one)
		loadI32(unsafe.Add(row, at)).Add(one).StoreArray((*[4]int32)(unsafe.Add(row, at)))
		inDoc.StoreArray((*[4]int32)(unsafe.Add(doc, at)))
		inTopic.StoreArray((*[4]int32)(unsafe.Add(size, at)))
		inDoc.And(weighed).ConvertToFloat32().Add(loadF32(unsafe.Add(alpha, at))).Div(inTopic.ConvertToFloat32().Add(vocabEta)).StoreArray((*[4]float32)(unsafe.Add(factor, at)))
	}
	*stream = random
}

func resample100(s *Sampler, words []int32, z []uint16, docTopic []int32, stream *sample.Stream) {
	rows, size, doc := address(s.wordTopic.Cells), address(s.topicSize.Cells), address(docTopic)
	alpha, factor, topicAt, oneHot := address(s.alpha), address(s.factor), address(s.topicAt), unsafe.Pointer(&s.oneHot)
	eta, vocabEta, weighed := splatF32(s.eta), splatF32(s.vocabEta), loadI32(unsafe.Pointer(&s.weighed))
	rowBytes, topics, random := 4*len(docTopic), address(z), *stream
	for at := 0; at < rowBytes; at += 16 {
		inDoc, inTopic := loadI32(unsafe.Add(doc, at)), loadI32(unsafe.Add(size, at))
		inDoc.And(weighed).ConvertToFloat32().Add(loadF32(unsafe.Add(alpha, at))).Div(inTopic.ConvertToFloat32().Add(vocabEta)).StoreArray((*[4]float32)(unsafe.Add(factor, at)))
	}
	for i, word := range words {
		var at int
		var one, inDoc, inTopic i32x4
		row, topic := unsafe.Add(rows, int(word)*rowBytes), (*uint16)(unsafe.Add(topics, 2*i))
		k := int(*topic)
		at, one = k>>2<<4, loadI32(unsafe.Add(oneHot, k&3<<4))
		inDoc, inTopic = loadI32(unsafe.Add(doc, at)).Sub(one), loadI32(unsafe.Add(size, at)).Sub(one)
		loadI32(unsafe.Add(row, at)).Sub(one).StoreArray((*[4]int32)(unsafe.Add(row, at)))
		inDoc.StoreArray((*[4]int32)(unsafe.Add(doc, at)))
		inTopic.StoreArray((*[4]int32)(unsafe.Add(size, at)))
		inDoc.And(weighed).ConvertToFloat32().Add(loadF32(unsafe.Add(alpha, at))).Div(inTopic.ConvertToFloat32().Add(vocabEta)).StoreArray((*[4]float32)(unsafe.Add(factor, at)))

		s0 := loadI32(unsafe.Add(row, 16*0)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*0)))
		s1 := loadI32(unsafe.Add(row, 16*1)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*1))).Add(s0)
		s2 := loadI32(unsafe.Add(row, 16*2)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*2))).Add(s1)
		s3 := loadI32(unsafe.Add(row, 16*3)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*3))).Add(s2)
		s4 := loadI32(unsafe.Add(row, 16*4)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*4))).Add(s3)
		s5 := loadI32(unsafe.Add(row, 16*5)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*5))).Add(s4)
		s6 := loadI32(unsafe.Add(row, 16*6)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*6))).Add(s5)
		s7 := loadI32(unsafe.Add(row, 16*7)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*7))).Add(s6)
		s8 := loadI32(unsafe.Add(row, 16*8)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*8))).Add(s7)
		s9 := loadI32(unsafe.Add(row, 16*9)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*9))).Add(s8)
		s10 := loadI32(unsafe.Add(row, 16*10)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*10))).Add(s9)
		s11 := loadI32(unsafe.Add(row, 16*11)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*11))).Add(s10)
		s12 := loadI32(unsafe.Add(row, 16*12)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*12))).Add(s11)
		s13 := loadI32(unsafe.Add(row, 16*13)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*13))).Add(s12)
		s14 := loadI32(unsafe.Add(row, 16*14)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*14))).Add(s13)
		s15 := loadI32(unsafe.Add(row, 16*15)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*15))).Add(s14)
		s16 := loadI32(unsafe.Add(row, 16*16)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*16))).Add(s15)
		s17 := loadI32(unsafe.Add(row, 16*17)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*17))).Add(s16)
		s18 := loadI32(unsafe.Add(row, 16*18)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*18))).Add(s17)
		s19 := loadI32(unsafe.Add(row, 16*19)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*19))).Add(s18)
		s20 := loadI32(unsafe.Add(row, 16*20)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*20))).Add(s19)
		s21 := loadI32(unsafe.Add(row, 16*21)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*21))).Add(s20)
		s22 := loadI32(unsafe.Add(row, 16*22)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*22))).Add(s21)
		s23 := loadI32(unsafe.Add(row, 16*23)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*23))).Add(s22)
		s24 := loadI32(unsafe.Add(row, 16*24)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, 16*24))).Add(s23)
		lanes := s24

		end0 := lanes.GetElem(0)
		end1 := end0 + lanes.GetElem(1)
		end2 := end1 + lanes.GetElem(2)
		u := float32(int32(random.Uint64()>>40)) * 0x1p-24
		target := splatF32(u * (end2 + lanes.GetElem(3))).Sub(splatF32(0).SetElem(1, end0).SetElem(2, end1).SetElem(3, end2))

		passed := atMost(s0, target).
			Add(atMost(s1, target)).
			Add(atMost(s2, target)).
			Add(atMost(s3, target)).
			Add(atMost(s4, target)).
			Add(atMost(s5, target)).
			Add(atMost(s6, target)).
			Add(atMost(s7, target)).
			Add(atMost(s8, target)).
			Add(atMost(s9, target)).
			Add(atMost(s10, target)).
			Add(atMost(s11, target)).
			Add(atMost(s12, target)).
			Add(atMost(s13, target)).
			Add(atMost(s14, target)).
			Add(atMost(s15, target)).
			Add(atMost(s16, target)).
			Add(atMost(s17, target)).
			Add(atMost(s18, target)).
			Add(atMost(s19, target)).
			Add(atMost(s20, target)).
			Add(atMost(s21, target)).
			Add(atMost(s22, target)).
			Add(atMost(s23, target)).
			Add(atMost(s24, target))
		place := -int(passed.GetElem(0) + passed.GetElem(1) + (passed.GetElem(2) + passed.GetElem(3)))
		k = int(*(*int32)(unsafe.Add(topicAt, 4*place)))
		*topic = uint16(k)
		at, one = k>>2<<4, loadI32(unsafe.Add(oneHot, k&3<<4))
		inDoc, inTopic = loadI32(unsafe.Add(doc, at)).Add(one), loadI32(unsafe.Add(size, at)).Add(one)
		loadI32(unsafe.Add(row, at)).Add(one).StoreArray((*[4]int32)(unsafe.Add(row, at)))
		inDoc.StoreArray((*[4]int32)(unsafe.Add(doc, at)))
		inTopic.StoreArray((*[4]int32)(unsafe.Add(size, at)))
		inDoc.And(weighed).ConvertToFloat32().Add(loadF32(unsafe.Add(alpha, at))).Div(inTopic.ConvertToFloat32().Add(vocabEta)).StoreArray((*[4]float32)(unsafe.Add(factor, at)))
	}
	*stream = random
}

const resampleBlock = 40

func resampleBlocks(s *Sampler, words []int32, z []uint16, docTopic []int32, stream *sample.Stream) {
	rows, size, doc := address(s.wordTopic.Cells), address(s.topicSize.Cells), address(docTopic)
	alpha, factor, topicAt, oneHot := address(s.alpha), address(s.factor), address(s.topicAt), unsafe.Pointer(&s.oneHot)
	eta, vocabEta, weighed := splatF32(s.eta), splatF32(s.vocabEta), loadI32(unsafe.Pointer(&s.weighed))
	rowBytes, topics, random := 4*len(docTopic), address(z), *stream
	for at := 0; at < rowBytes; at += 16 {
		inDoc, inTopic := loadI32(unsafe.Add(doc, at)), loadI32(unsafe.Add(size, at))
		inDoc.And(weighed).ConvertToFloat32().Add(loadF32(unsafe.Add(alpha, at))).Div(inTopic.ConvertToFloat32().Add(vocabEta)).StoreArray((*[4]float32)(unsafe.Add(factor, at)))
	}
	for i, word := range words {
		var at int
		var one, inDoc, inTopic i32x4
		row, topic := unsafe.Add(rows, int(word)*rowBytes), (*uint16)(unsafe.Add(topics, 2*i))
		k := int(*topic)
		at, one = k>>2<<4, loadI32(unsafe.Add(oneHot, k&3<<4))
		inDoc, inTopic = loadI32(unsafe.Add(doc, at)).Sub(one), loadI32(unsafe.Add(size, at)).Sub(one)
		loadI32(unsafe.Add(row, at)).Sub(one).StoreArray((*[4]int32)(unsafe.Add(row, at)))
		inDoc.StoreArray((*[4]int32)(unsafe.Add(doc, at)))
		inTopic.StoreArray((*[4]int32)(unsafe.Add(size, at)))
		inDoc.And(weighed).ConvertToFloat32().Add(loadF32(unsafe.Add(alpha, at))).Div(inTopic.ConvertToFloat32().Add(vocabEta)).StoreArray((*[4]float32)(unsafe.Add(factor, at)))

		lanes, sums := splatF32(0), address(s.sums)
		for block := 0; block < rowBytes; block += 4 * resampleBlock {
			s0 := loadI32(unsafe.Add(row, block+16*0)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, block+16*0))).Add(lanes)
			s1 := loadI32(unsafe.Add(row, block+16*1)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, block+16*1))).Add(s0)
			s2 := loadI32(unsafe.Add(row, block+16*2)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, block+16*2))).Add(s1)
			s3 := loadI32(unsafe.Add(row, block+16*3)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, block+16*3))).Add(s2)
			s4 := loadI32(unsafe.Add(row, block+16*4)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, block+16*4))).Add(s3)
			s5 := loadI32(unsafe.Add(row, block+16*5)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, block+16*5))).Add(s4)
			s6 := loadI32(unsafe.Add(row, block+16*6)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, block+16*6))).Add(s5)
			s7 := loadI32(unsafe.Add(row, block+16*7)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, block+16*7))).Add(s6)
			s8 := loadI32(unsafe.Add(row, block+16*8)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, block+16*8))).Add(s7)
			s9 := loadI32(unsafe.Add(row, block+16*9)).ConvertToFloat32().Add(eta).Mul(loadF32(unsafe.Add(factor, block+16*9))).Add(s8)
			s0.StoreArray((*[4]float32)(unsafe.Add(sums, block+16*0)))
			s1.StoreArray((*[4]float32)(unsafe.Add(sums, block+16*1)))
			s2.StoreArray((*[4]float32)(unsafe.Add(sums, block+16*2)))
			s3.StoreArray((*[4]float32)(unsafe.Add(sums, block+16*3)))
			s4.StoreArray((*[4]float32)(unsafe.Add(sums, block+16*4)))
			s5.StoreArray((*[4]float32)(unsafe.Add(sums, block+16*5)))
			s6.StoreArray((*[4]float32)(unsafe.Add(sums, block+16*6)))
			s7.StoreArray((*[4]float32)(unsafe.Add(sums, block+16*7)))
			s8.StoreArray((*[4]float32)(unsafe.Add(sums, block+16*8)))
			s9.StoreArray((*[4]float32)(unsafe.Add(sums, block+16*9)))
			lanes = s9
		}

		end0 := lanes.GetElem(0)
		end1 := end0 + lanes.GetElem(1)
		end2 := end1 + lanes.GetElem(2)
		u := float32(int32(random.Uint64()>>40)) * 0x1p-24
		target := splatF32(u * (end2 + lanes.GetElem(3))).Sub(splatF32(0).SetElem(1, end0).SetElem(2, end1).SetElem(3, end2))

		var passed i32x4
		for block := 0; block < rowBytes; block += 4 * resampleBlock {
			passed = passed.
				Add(atMost(loadF32(unsafe.Add(sums, block+16*0)), target)).
				Add(atMost(loadF32(unsafe.Add(sums, block+16*1)), target)).
				Add(atMost(loadF32(unsafe.Add(sums, block+16*2)), target)).
				Add(atMost(loadF32(unsafe.Add(sums, block+16*3)), target)).
				Add(atMost(loadF32(unsafe.Add(sums, block+16*4)), target)).
				Add(atMost(loadF32(unsafe.Add(sums, block+16*5)), target)).
				Add(atMost(loadF32(unsafe.Add(sums, block+16*6)), target)).
				Add(atMost(loadF32(unsafe.Add(sums, block+16*7)), target)).
				Add(atMost(loadF32(unsafe.Add(sums, block+16*8)), target)).
				Add(atMost(loadF32(unsafe.Add(sums, block+16*9)), target))
		}
		place := -int(passed.GetElem(0) + passed.GetElem(1) + (passed.GetElem(2) + passed.GetElem(3)))
		k = int(*(*int32)(unsafe.Add(topicAt, 4*place)))
		*topic = uint16(k)
		at, one = k>>2<<4, loadI32(unsafe.Add(oneHot, k&3<<4))
		inDoc, inTopic = loadI32(unsafe.Add(doc, at)).Add(one), loadI32(unsafe.Add(size, at)).Add(one)
		loadI32(unsafe.Add(row, at)).Add(one).StoreArray((*[4]int32)(unsafe.Add(row, at)))
		inDoc.StoreArray((*[4]int32)(unsafe.Add(doc, at)))
		inTopic.StoreArray((*[4]int32)(unsafe.Add(size, at)))
		inDoc.And(weighed).ConvertToFloat32().Add(loadF32(unsafe.Add(alpha, at))).Div(inTopic.ConvertToFloat32().Add(vocabEta)).StoreArray((*[4]float32)(unsafe.Add(factor, at)))
	}
	*stream = random
}
